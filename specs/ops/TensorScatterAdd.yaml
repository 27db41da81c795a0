api: ops.TensorScatterAdd
form: class
gradient: true
like: ops.tensor_scatter_add
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
example: ops.TensorScatterAdd()(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
