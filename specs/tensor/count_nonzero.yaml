api: Tensor.count_nonzero
since: 2.2
source: common/tensor.py
gradient: true
mirrors: ops.count_nonzero
example: Tensor([[0, 5], [4, 2]], ms.float32).count_nonzero(0)
