api: Tensor.__matmul__
overloads: {operator: {mirrors: ops.matmul}}
example: Tensor([[1.0, 2.0]]) @ Tensor([3.0, 4.0])
