api: ops.sinh
overloads:
  plain: {like: Tensor.sinh, signature: "(input: tensor)"}
