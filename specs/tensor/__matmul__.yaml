api: Tensor.__matmul__
about: The matrix product, broadcast over leading axes. A vector counts as a row or a column.
gradient: true
overloads: {operator: {mirrors: ops.matmul}}
example: Tensor([[1.0, 2.0]]) @ Tensor([3.0, 4.0])
