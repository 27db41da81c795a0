api: Tensor.quantile
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.quantile
example: Tensor([[1, 5], [4, 2]], ms.float32).quantile(0.5, 1)
