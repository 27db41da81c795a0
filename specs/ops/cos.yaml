api: ops.cos
overloads:
  plain: {like: Tensor.cos, signature: "(input: tensor)"}
