api: Tensor.ger
gradient: true
mirrors: ops.ger
example: Tensor([1, 2], ms.float32).ger(Tensor([1, 2, 3], ms.float32))
