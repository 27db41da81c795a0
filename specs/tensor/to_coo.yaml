api: Tensor.to_coo
about: The elements of a matrix that are not zero, as a `COOTensor`.
mirrors: ops.dense_to_sparse_coo
example: Tensor([[1, 0], [0, 2]], ms.float32).to_coo()
