api: ops.cosh
gradient: true
mirrors: Tensor.cosh
example: ops.cosh(Tensor([-0.5, 0.25, 0.75], ms.float32))
