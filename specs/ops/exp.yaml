api: ops.exp
overloads:
  plain: {like: Tensor.exp, signature: "(input: tensor)"}
