api: ops.floor
gradient: true
mirrors: Tensor.floor
example: ops.floor(Tensor([-1.5, 0.5, 2.25], ms.float32))
