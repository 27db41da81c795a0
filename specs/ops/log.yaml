api: ops.log
overloads:
  plain: {like: Tensor.log, signature: "(input: tensor)"}
