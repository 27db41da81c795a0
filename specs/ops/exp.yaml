api: ops.exp
gradient: true
mirrors: Tensor.exp
example: ops.exp(Tensor([-0.5, 0.25, 0.75], ms.float32))
