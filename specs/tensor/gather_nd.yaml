api: Tensor.gather_nd
overloads:
  coordinates: {like: ops.gather_nd, signature: "(indices: tensor)"}
