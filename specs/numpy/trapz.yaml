api: numpy.trapz
about: The integral along an axis by the trapezoidal rule.
accuracy: 2 ulp + sum
gradient: true
signature: >-
  (y: tensor | number | tuple | list, x: tensor | number | tuple | list = None, dx: tensor | number | tuple | list |
  np.int | np.float = 1.0, axis: int = -1)
op: numpy_trapz
promote: none
scalars: tensor
literal_ints: int32
example: mnp.trapz(Tensor([1, 2, 4], ms.float32))
