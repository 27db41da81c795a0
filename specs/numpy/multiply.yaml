api: numpy.multiply
about: The product of two tensors, element by element.
accuracy: ieee
gradient: true
signature: "(x1: tensor, x2: tensor, dtype: dtype = None)"
op: numpy_multiply
promote: none
dtype_argument: last
example: mnp.multiply(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
