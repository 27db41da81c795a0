api: ops.isposinf
overloads:
  plain: {like: Tensor.isposinf, signature: "(input: tensor)"}
