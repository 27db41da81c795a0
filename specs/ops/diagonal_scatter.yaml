api: ops.diagonal_scatter
about: The tensor with one diagonal replaced.
since: 2.1
source: function/math_func.py
accuracy: equal
gradient: true
signature: "(input: tensor, src: tensor, offset: int = 0, dim1: int = 0, dim2: int = 1)"
op: diagonal_scatter
with: {arithmetic: subtract_then_add}
promote: none
dtypes: real - bfloat16
requires: {src: real - bfloat16}
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {x: {dtype: all - floats}, src: {dtype: bfloat16}}}, fault: mixed, why: the difference would be bfloat16}
changes:
- release: 2.3
  summary: It adds the difference between the two diagonals, which rounds.
  source: function/math_func.py
  with: {arithmetic: add_difference}
  requires: {src: real + bool}
- release: 2.8
  summary: It subtracts the old diagonal before it adds the new, which is exact.
  with: {arithmetic: subtract_then_add}
  requires: {src: real - bfloat16}
examples:
- ops.diagonal_scatter(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([4, 5], ms.float32), 1)
- ops.diagonal_scatter(Tensor([[1e9]]), Tensor([1.0]))
