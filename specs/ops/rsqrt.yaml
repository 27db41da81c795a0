api: ops.rsqrt
overloads:
  plain: {like: Tensor.rsqrt, signature: "(input: tensor)"}
