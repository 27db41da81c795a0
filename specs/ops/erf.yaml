api: ops.erf
gradient: true
mirrors: Tensor.erf
example: ops.erf(Tensor([-0.5, 0.25, 0.75], ms.float32))
