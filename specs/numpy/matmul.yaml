api: numpy.matmul
about: The matrix product, over leading axes that broadcast.
accuracy: 2 ulp + sum
gradient: true
signature: "(x1: tensor, x2: tensor, dtype: dtype | str | type | np.dtype = None)"
op: numpy_matmul
promote: none
dtype_argument: last
example: mnp.matmul(Tensor([[1, 5], [4, 2]], ms.float32), Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
