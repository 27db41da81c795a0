api: ops.ScatterNd
form: class
gradient: true
like: ops.scatter_nd
signature: "(indices: tensor, updates: tensor, shape: tuple[int] | tensor, /)"
binder: operator
example: ops.ScatterNd()(Tensor([[0], [2]]), Tensor([4, 5], ms.float32), (3,))
