api: Tensor.fmin
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.fmin
example: Tensor([1, 2, 4], ms.float32).fmin(Tensor([3, 1, 2], ms.float32))
