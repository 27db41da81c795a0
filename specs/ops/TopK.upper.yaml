api: ops.TopK
form: class
gradient: true
like: ops.top_k
init: "(sorted: bool = True)"
signature: "(x: tensor, k: int | np.int | tensor, /)"
example: ops.TopK()(Tensor([[1, 5], [4, 2]], ms.float32), 1)
