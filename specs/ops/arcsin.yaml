api: ops.arcsin
overloads:
  plain: {like: ops.asin, signature: "(x: tensor)"}
