api: Tensor.logcumsumexp
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.logcumsumexp
example: Tensor([[1, 5], [4, 2]], ms.float32).logcumsumexp(0)
