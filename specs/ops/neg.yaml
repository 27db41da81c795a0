api: ops.neg
overloads:
  plain: {like: Tensor.neg, signature: "(input: tensor)"}
