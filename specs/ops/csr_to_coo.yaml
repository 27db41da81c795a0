api: ops.csr_to_coo
about: A `CSRTensor` as a `COOTensor`.
signature: "(tensor: csr)"
op: sparse_to_coo
dtypes: complex + float32 + float64
example: ops.csr_to_coo(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, 2], ms.float32), (2, 3)))
