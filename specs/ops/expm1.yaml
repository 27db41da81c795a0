api: ops.expm1
gradient: true
mirrors: Tensor.expm1
example: ops.expm1(Tensor([-0.5, 0.25, 0.75], ms.float32))
