api: ops.reciprocal
gradient: true
mirrors: Tensor.reciprocal
example: ops.reciprocal(Tensor([-0.5, 0.25, 0.75], ms.float32))
