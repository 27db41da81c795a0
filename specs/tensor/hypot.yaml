api: Tensor.hypot
gradient: true
mirrors: ops.hypot
example: Tensor([1, 2, 4], ms.float32).hypot(Tensor([3, 1, 2], ms.float32))
