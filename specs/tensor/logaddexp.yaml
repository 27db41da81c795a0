api: Tensor.logaddexp
gradient: true
mirrors: ops.logaddexp
example: Tensor([1, 2, 4], ms.float32).logaddexp(Tensor([3, 1, 2], ms.float32))
