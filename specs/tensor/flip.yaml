api: Tensor.flip
gradient: true
like: ops.flip
signature: "(dims: tuple[int] | list[int])"
changes:
- {release: 2.8, summary: An axis can be a NumPy int., binder: operator}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).flip((1,))
- Tensor([True, False]).flip((0,))
