api: ops.sigmoid
overloads:
  plain: {like: Tensor.sigmoid, signature: "(input: tensor)"}
