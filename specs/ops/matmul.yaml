api: ops.matmul
about: The matrix product, broadcast over leading axes. A vector counts as a row or a column.
accuracy: 2 ulp + sum
gradient: true
overload: any-rank
signature: "(input: tensor, other: tensor)"
op: matmul
with: {equal_ranks: match, mixed_dtypes: float32}
promote: none
changes:
- release: 2.1
  summary: Batch axes also broadcast between factors of one rank.
  source: function/math_func.py
  with: {equal_ranks: broadcast}
- release: 2.1
  summary: Factors of two dtypes raise TypeError. At different ranks, and as vectors, they were cast to float32.
  source: function/math_func.py
  with: {mixed_dtypes: refused}
- release: 2.3
  summary: Shapes that do not fit raise RuntimeError, not ValueError, unless the right factor is a vector.
  source: core/ops/ops_func_impl/matmul_ext.cc
  errors: {shape: RuntimeError}
examples:
- ops.matmul(Tensor([[[1.0]], [[2.0]]]), Tensor([[[3.0]]]))
- ops.matmul(Tensor([1, 2], ms.int32), Tensor([3.0, 4.0]))
- ops.matmul(Tensor([[1.0, 2.0]]), Tensor([[3.0, 4.0]]))
