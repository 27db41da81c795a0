api: Tensor.diagonal_scatter
since: 2.1
source: common/tensor.py
mirrors: ops.diagonal_scatter
changes:
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).diagonal_scatter(Tensor([4, 5], ms.float32), 1)
