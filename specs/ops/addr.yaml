api: ops.addr
about: '`beta` times the input, plus `alpha` times the outer product of two vectors.'
accuracy: 4 ulp + sum
gradient: true
signature: "(x: tensor, vec1: tensor, vec2: tensor, *, beta: number = 1, alpha: number = 1)"
op: addr
promote: none
dtypes: int16 + int32 + int64 + floats - bfloat16
refuses:
- factors-of-rank-0
- factors-above-rank-1
- &empty {when: {empty: true}, fault: undefined, why: a product with no columns can raise or crash}
changes:
- release: 2.3
  summary: The vectors may have any rank, and are flattened.
  source: function/math_func.py
  refuses: [*empty]
examples:
- ops.addr(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([1, 2], ms.float32), Tensor([1, 2], ms.float32), alpha=2)
- ops.addr(Tensor([1.0]), Tensor([[2.0]]), Tensor([3.0]))
