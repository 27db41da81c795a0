api: ops.sinc
overloads:
  plain: {like: Tensor.sinc, signature: "(input: tensor)"}
