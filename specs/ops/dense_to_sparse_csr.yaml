api: ops.dense_to_sparse_csr
about: The elements of a matrix that are not zero, as a `CSRTensor`.
signature: "(tensor: tensor)"
op: dense_to_sparse
with: {sparse_layout: csr}
dtypes: float32 + float64
no_kernel: bfloat16
changes:
- release: 2.3
  summary: It takes complex numbers.
  source: core/ops/ops_func_impl/non_zero.cc
  dtypes: complex + float32 + float64
example: ops.dense_to_sparse_csr(Tensor([[1, 0], [0, 2]], ms.float32))
