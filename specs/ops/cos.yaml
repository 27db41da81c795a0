api: ops.cos
gradient: true
mirrors: Tensor.cos
example: ops.cos(Tensor([-0.5, 0.25, 0.75], ms.float32))
