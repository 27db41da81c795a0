api: ops.sqrt
overloads:
  plain: {like: Tensor.sqrt, signature: "(x: tensor)"}
