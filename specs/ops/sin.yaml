api: ops.sin
overloads:
  plain: {like: Tensor.sin, signature: "(input: tensor)"}
