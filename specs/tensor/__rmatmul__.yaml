api: Tensor.__rmatmul__
about: The matrix product of the left operand with the tensor.
gradient: true
overloads: {operator: {mirrors: ops.matmul, with: {a: other, b: self}}}
example: Tensor([3.0, 4.0]).__rmatmul__(Tensor([[1.0, 2.0]]))
