api: ops.erf
overloads:
  plain: {like: Tensor.erf, signature: "(input: tensor)"}
