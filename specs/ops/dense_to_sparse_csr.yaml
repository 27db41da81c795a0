api: ops.dense_to_sparse_csr
about: The elements of a matrix that are not zero, as a `CSRTensor`.
signature: "(tensor: tensor)"
op: dense_to_sparse
with: {sparse_layout: csr}
example: ops.dense_to_sparse_csr(Tensor([[1, 0], [0, 2]], ms.float32))
