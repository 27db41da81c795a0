api: ops.addmv
about: '`beta` times the input, plus `alpha` times the product of a matrix and a vector.'
accuracy: 4 ulp + sum
gradient: true
overload: scaled
signature: "(x: tensor, mat: tensor, vec: tensor, *, beta: number = 1, alpha: number = 1)"
op: addmv
promote: none
dtypes: int16 + int32 + int64 + floats - bfloat16
refuses:
- {when: {args: {b: {rank: 0}}}, fault: rank, why: "`vec` needs rank 1"}
- {when: {args: {b: {rank: 2..}}}, fault: rank, why: "`vec` needs rank 1"}
changes:
- release: 2.1
  summary: The first parameter is `input`, and no longer `x`.
  source: function/math_func.py
  portable: addmv(x, mat, vec, beta=beta, alpha=alpha)
  signature: "(input: tensor, mat: tensor, vec: tensor, *, beta: number = 1, alpha: number = 1)"
- {release: 2.3, summary: "`vec` may have any rank, and is flattened.", source: function/math_func.py, refuses: []}
examples:
- ops.addmv(x=Tensor([1.0]), mat=Tensor([[2.0]]), vec=Tensor([3.0]))
- ops.addmv(Tensor([1.0]), Tensor([[2.0]]), Tensor([[3.0]]))
