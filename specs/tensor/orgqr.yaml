api: Tensor.orgqr
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.orgqr
example: Tensor([[4, 1], [2, 3]], ms.float32).orgqr(Tensor([1, 2], ms.float32))
