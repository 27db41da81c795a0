api: Tensor.logaddexp2
gradient: true
mirrors: ops.logaddexp2
example: Tensor([1, 2, 4], ms.float32).logaddexp2(Tensor([3, 1, 2], ms.float32))
