api: ops.reciprocal
overloads:
  plain: {like: Tensor.reciprocal, signature: "(input: tensor)"}
