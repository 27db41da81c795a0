api: ops.trunc
overloads:
  plain: {like: Tensor.trunc, signature: "(input: tensor)"}
