api: Tensor.__rmatmul__
overloads:
  operator: {like: ops.matmul, signature: "(other: tensor)", with: {a: other, b: self}}
