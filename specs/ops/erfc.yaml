api: ops.erfc
overloads:
  plain: {like: Tensor.erfc, signature: "(input: tensor)"}
