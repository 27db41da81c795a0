api: Tensor.is_floating_point
mirrors: ops.is_floating_point
example: Tensor([1, 2, 3], ms.float32).is_floating_point()
