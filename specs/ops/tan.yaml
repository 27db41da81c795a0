api: ops.tan
overloads:
  plain: {like: Tensor.tan, signature: "(input: tensor)"}
