api: ops.expm1
overloads:
  plain: {like: Tensor.expm1, signature: "(input: tensor)"}
