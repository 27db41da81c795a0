api: ops.GatherNd
form: class
gradient: true
like: ops.gather_nd
signature: "(input_x: tensor, indices: tensor, /)"
example: ops.GatherNd()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([[1, 2]]))
