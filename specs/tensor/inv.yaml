api: Tensor.inv
mirrors: ops.inv
example: Tensor([1, 2, 4], ms.float32).inv()
