api: ops.abs
gradient: true
mirrors: Tensor.abs
example: ops.abs(Tensor([-0.5, 0.25, 0.75], ms.float32))
