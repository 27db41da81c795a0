api: ops.csr_to_dense
about: The dense matrix that a `CSRTensor` stands for.
signature: "(csr_tensor: csr)"
op: sparse_to_dense
dtypes: complex + float32 + float64
example: ops.csr_to_dense(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, 2], ms.float32), (2, 3)))
