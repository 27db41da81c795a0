api: Tensor.ravel
gradient: true
mirrors: ops.ravel
example: Tensor([[1, 2, 3], [4, 5, 6]]).ravel()
