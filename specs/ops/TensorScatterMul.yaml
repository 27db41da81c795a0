api: ops.TensorScatterMul
form: class
gradient: true
like: ops.tensor_scatter_mul
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
example: ops.TensorScatterMul()(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
