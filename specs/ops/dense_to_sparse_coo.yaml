api: ops.dense_to_sparse_coo
about: The elements of a matrix that are not zero, as a `COOTensor`.
signature: "(tensor: tensor)"
op: dense_to_sparse
with: {sparse_layout: coo}
dtypes: all - complex - bfloat16
no_kernel: bfloat16
changes:
- {release: 2.3, summary: It takes complex numbers., source: core/ops/ops_func_impl/non_zero.cc, dtypes: all - bfloat16}
example: ops.dense_to_sparse_coo(Tensor([[1, 0], [0, 2]], ms.float32))
