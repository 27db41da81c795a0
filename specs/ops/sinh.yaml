api: ops.sinh
gradient: true
mirrors: Tensor.sinh
example: ops.sinh(Tensor([-0.5, 0.25, 0.75], ms.float32))
