api: ops.abs
overloads:
  plain: {like: Tensor.abs, signature: "(input: tensor)"}
