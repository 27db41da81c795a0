api: ops.square
overloads:
  plain: {like: Tensor.square, signature: "(input: tensor)"}
