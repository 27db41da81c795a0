api: nn.SparseTensorDenseMatmul
form: class
gradient: true
like: ops.SparseTensorDenseMatmul
init: "(adjoint_st: bool = False, adjoint_dt: bool = False)"
signature: "(indices: tensor, values: tensor, sparse_shape: tuple[int | np.int] | tensor, dense: tensor)"
example: >-
  nn.SparseTensorDenseMatmul()(Tensor([[0, 1], [1, 0]]), Tensor([4.0, 5.0]), (2, 2), Tensor([[1, 2], [3, 4]],
  ms.float32))
