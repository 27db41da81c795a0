api: Tensor.sgn
gradient: true
mirrors: ops.sgn
example: Tensor([-0.5, 0.25, 0.75], ms.float32).sgn()
