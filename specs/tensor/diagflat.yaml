api: Tensor.diagflat
gradient: true
mirrors: ops.diagflat
example: Tensor([4, 5], ms.float32).diagflat(1)
