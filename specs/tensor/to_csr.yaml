api: Tensor.to_csr
about: The elements of a matrix that are not zero, as a `CSRTensor`.
mirrors: ops.dense_to_sparse_csr
example: Tensor([[1, 0], [0, 2]], ms.float32).to_csr()
