api: ops.ceil
overloads:
  plain: {like: Tensor.ceil, signature: "(input: tensor)"}
