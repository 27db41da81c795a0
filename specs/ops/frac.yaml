api: ops.frac
like: Tensor.frac
signature: "(x: tensor)"
