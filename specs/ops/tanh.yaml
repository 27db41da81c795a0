api: ops.tanh
overloads:
  plain: {like: Tensor.tanh, signature: "(input: tensor)"}
