api: ops.Gather
form: class
gradient: true
like: ops.gather
init: "(batch_dims: int = 0)"
signature: "(input_params: tensor, input_indices: tensor, axis: int | tensor, /)"
binder: operator
examples:
- ops.Gather(Tensor(0))(Tensor([1, 2]), Tensor([1]), 0)
- ops.Gather()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([2, 0]), 1)
