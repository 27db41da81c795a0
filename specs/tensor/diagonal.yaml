api: Tensor.diagonal
gradient: true
like: ops.diagonal
signature: "(offset: int | np.int | tensor = 0, axis1: int = 0, axis2: int = 1)"
changes:
- release: 2.3
  summary: The offset can no longer be a tensor or a NumPy int.
  source: core/ops/ops_def/diagonal_op.yaml
  signature: "(offset: int = 0, axis1: int = 0, axis2: int = 1)"
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).diagonal(1)
- Tensor([[1, 2], [3, 4]]).diagonal(Tensor(1))
