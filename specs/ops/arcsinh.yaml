api: ops.arcsinh
overloads:
  plain: {like: ops.asinh, signature: "(input: tensor)"}
