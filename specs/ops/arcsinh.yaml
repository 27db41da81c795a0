api: ops.arcsinh
like: ops.asinh
signature: "(input: tensor)"
