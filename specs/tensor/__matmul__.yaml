api: Tensor.__matmul__
examples:
  - "Tensor([[1.0, 2.0]]) @ Tensor([3.0, 4.0])"
overloads:
  operator: {like: ops.matmul, signature: "(other: tensor)"}
