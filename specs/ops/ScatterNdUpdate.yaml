api: ops.ScatterNdUpdate
form: class
like: ops.scatter_nd_update
init: "(use_locking: bool = True)"
signature: "(input_x: tensor, indices: tensor, updates: tensor, /)"
ignore: [use_locking]
example: >-
  x = Tensor([1, 2, 3], ms.float32); ops.ScatterNdUpdate()(x, Tensor([[0], [2]], ms.int32), Tensor([4, 5], ms.float32));
  x
