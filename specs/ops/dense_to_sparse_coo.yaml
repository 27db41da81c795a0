api: ops.dense_to_sparse_coo
about: The elements of a matrix that are not zero, as a `COOTensor`.
signature: "(tensor: tensor)"
op: dense_to_sparse
with: {sparse_layout: coo}
example: ops.dense_to_sparse_coo(Tensor([[1, 0], [0, 2]], ms.float32))
