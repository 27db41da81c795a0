api: Tensor.inplace_update
mirrors: ops.inplace_update
example: Tensor([1, 2, 3], ms.float32).inplace_update(Tensor([4, 5], ms.float32), (0, 2))
