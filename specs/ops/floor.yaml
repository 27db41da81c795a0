api: ops.floor
overloads:
  plain: {like: Tensor.floor, signature: "(input: tensor)"}
