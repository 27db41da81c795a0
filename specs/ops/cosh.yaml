api: ops.cosh
overloads:
  plain: {like: Tensor.cosh, signature: "(input: tensor)"}
