api: Tensor.reverse
gradient: true
mirrors: ops.reverse
changes:
- {release: 2.8, summary: An axis can be a NumPy int., binder: operator}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).reverse((1,))
