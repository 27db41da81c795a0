api: ops.sin
gradient: true
mirrors: Tensor.sin
example: ops.sin(Tensor([-0.5, 0.25, 0.75], ms.float32))
