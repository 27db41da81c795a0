api: ops.arctanh
overloads:
  plain: {like: ops.atanh, signature: "(input: tensor)"}
