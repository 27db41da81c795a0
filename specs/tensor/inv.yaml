api: Tensor.inv
gradient: true
mirrors: ops.inv
example: Tensor([1, 2, 4], ms.float32).inv()
