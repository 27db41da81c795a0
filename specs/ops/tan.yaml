api: ops.tan
gradient: true
mirrors: Tensor.tan
example: ops.tan(Tensor([-0.5, 0.25, 0.75], ms.float32))
