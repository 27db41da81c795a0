api: Tensor.cross
gradient: true
mirrors: ops.cross
example: Tensor([1, 2, 3], ms.float32).cross(Tensor([3, 1, 2], ms.float32))
