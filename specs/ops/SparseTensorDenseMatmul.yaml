api: ops.SparseTensorDenseMatmul
about: A matrix that is given by its rows, columns and values, times a dense one.
form: class
accuracy: 2 ulp + sum
gradient: true
init: "(adjoint_st: bool = False, adjoint_dt: bool = False)"
signature: "(indices: tensor, values: tensor, sparse_shape: tuple[int | np.int] | tensor, dense: tensor, /)"
op: unpacked_times_dense
with: {shape: sparse_shape}
promote: same
dtypes: floats - bfloat16 + int32 + int64 + complex
requires: {indices: int32 + int64}
example: >-
  ops.SparseTensorDenseMatmul()(Tensor([[0, 1], [1, 0]]), Tensor([4.0, 5.0]), (2, 2), Tensor([[1, 2], [3, 4]],
  ms.float32))
