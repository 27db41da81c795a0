api: Tensor.__matmul__
overloads:
  operator: {like: ops.matmul, signature: "(other: tensor)"}
