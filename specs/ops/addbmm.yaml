api: ops.addbmm
about: '`beta` times the input, plus `alpha` times the sum of a batch of matrix products.'
accuracy: 4 ulp + sum
gradient: true
overload: scaled
signature: "(input: tensor, batch1: tensor, batch2: tensor, *, beta: number = 1, alpha: number = 1)"
op: addbmm
promote: none
refuses:
- {when: {args: {a: {rank: ..2}}}, fault: rank, why: the batches need rank 3}
- {when: {args: {a: {rank: 4..}}}, fault: rank, why: the batches need rank 3}
changes:
- release: 2.3
  summary: The batches need not have rank 3. The first axis of their product is summed, whatever it holds.
  source: function/math_func.py
  refuses: []
example: ops.addbmm(Tensor([1.0]), Tensor([[2.0]]), Tensor([[3.0]]))
