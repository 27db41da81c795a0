api: ops.arcsinh
gradient: true
like: ops.asinh
signature: "(input: tensor)"
example: ops.arcsinh(Tensor([-0.5, 0.25, 0.75], ms.float32))
