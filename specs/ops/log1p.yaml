api: ops.log1p
overloads:
  plain: {like: Tensor.log1p, signature: "(input: tensor)"}
