api: Tensor.diagflat
mirrors: ops.diagflat
example: Tensor([4, 5], ms.float32).diagflat(1)
