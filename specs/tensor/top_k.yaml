api: Tensor.top_k
gradient: true
like: ops.top_k
signature: "(k: int, sorted: bool = True)"
example: Tensor([[1, 5], [4, 2]], ms.float32).top_k(1)
