api: Tensor.fmax
since: 2.1
source: common/tensor.py
gradient: true
mirrors: ops.fmax
example: Tensor([1, 2, 4], ms.float32).fmax(Tensor([3, 1, 2], ms.float32))
