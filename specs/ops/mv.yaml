api: ops.mv
about: The product of a matrix and a vector.
accuracy: 2 ulp + sum
gradient: true
signature: "(mat: tensor, vec: tensor)"
op: mv
promote: none
refuses:
- {when: {args: {b: {rank: 0}}}, fault: rank, why: "`vec` needs rank 1"}
- {when: {args: {b: {rank: 2..}}}, fault: rank, why: "`vec` needs rank 1"}
changes:
- {release: 2.3, summary: "`vec` may have any rank, and is flattened.", source: function/math_func.py, refuses: []}
examples:
- ops.mv(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([1, 2], ms.float32))
- ops.mv(Tensor([[2.0]]), Tensor([[3.0]]))
