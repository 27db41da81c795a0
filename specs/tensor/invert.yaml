api: Tensor.invert
mirrors: ops.invert
example: Tensor([7, 3, 2], ms.int32).invert()
