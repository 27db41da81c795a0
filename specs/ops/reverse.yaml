api: ops.reverse
gradient: true
like: ops.flip
signature: "(x: tensor, axis: tuple[int] | list[int])"
changes:
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: ops.reverse(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (1,))
