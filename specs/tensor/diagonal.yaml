api: Tensor.diagonal
like: ops.diagonal
signature: "(offset: int = 0, axis1: int = 0, axis2: int = 1)"
changes:
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).diagonal(1)
