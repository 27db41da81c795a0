api: ops.ScatterNdMin
form: class
like: ops.scatter_nd_min
init: "(use_locking: bool = False)"
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
example: ops.ScatterNdMin()(Tensor([1, 2, 3], ms.float32), Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32))
