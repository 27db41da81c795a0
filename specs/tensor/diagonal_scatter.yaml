api: Tensor.diagonal_scatter
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.diagonal_scatter
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).diagonal_scatter(Tensor([4, 5], ms.float32), 1)
