api: ops.frac
overloads:
  plain: {like: Tensor.frac, signature: "(x: tensor)"}
