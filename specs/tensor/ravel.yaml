api: Tensor.ravel
mirrors: ops.ravel
example: Tensor([[1, 2, 3], [4, 5, 6]]).ravel()
