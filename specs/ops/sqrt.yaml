api: ops.sqrt
like: Tensor.sqrt
signature: "(x: tensor)"
