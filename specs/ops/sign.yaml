api: ops.sign
overloads:
  plain: {like: Tensor.sign, signature: "(input: tensor)"}
