api: numpy.log2
about: The logarithm to base 2 of each element.
accuracy: 4 ulp
gradient: true
signature: "(x: tensor, dtype: dtype = None)"
op: numpy_logarithm
with: {base: 2}
promote: none
dtype_argument: last
example: mnp.log2(Tensor([1, 2, 4], ms.float32))
