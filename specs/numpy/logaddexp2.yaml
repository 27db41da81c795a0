api: numpy.logaddexp2
about: The logarithm to base 2 of the sum of 2 to the power of each operand.
accuracy: 4 ulp + sum
gradient: true
signature: "(x1: tensor, x2: tensor, dtype: dtype = None)"
op: numpy_logaddexp2
promote: none
dtype_argument: last
example: mnp.logaddexp2(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
