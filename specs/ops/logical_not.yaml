api: ops.logical_not
overloads:
  plain: {like: Tensor.logical_not, signature: "(input: tensor)"}
