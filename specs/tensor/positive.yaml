api: Tensor.positive
gradient: true
mirrors: ops.positive
example: Tensor([-0.5, 0.25, 0.75], ms.float32).positive()
