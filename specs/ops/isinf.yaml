api: ops.isinf
overloads:
  plain: {like: Tensor.isinf, signature: "(input: tensor)"}
