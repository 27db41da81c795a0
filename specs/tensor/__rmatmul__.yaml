api: Tensor.__rmatmul__
examples:
  - "Tensor([3.0, 4.0]).__rmatmul__(Tensor([[1.0, 2.0]]))"
overloads:
  operator: {like: ops.matmul, signature: "(other: tensor)", with: {a: other, b: self}}
