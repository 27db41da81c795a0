api: ops.baddbmm
about: '`beta` times the input, plus `alpha` times each product of two batches of matrices.'
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, batch1: tensor, batch2: tensor, beta: number = 1, alpha: number = 1)"
op: baddbmm
promote: same
refuses:
- &whole-alpha {when: {dtype: all - floats, args: {alpha: {is: float}}}, fault: binding, why: the scales must be ints}
- &whole-beta {when: {dtype: all - floats, args: {beta: {is: float}}}, fault: binding, why: the scales must be ints}
- &bool-alpha {when: {dtype: floats, args: {alpha: {is: bool}}}, fault: binding, why: a scale of floats cannot be bool}
- &bool-beta {when: {dtype: floats, args: {beta: {is: bool}}}, fault: binding, why: a scale of floats cannot be bool}
- {when: {args: {a: {rank: ..2}}}, fault: rank, why: the batches need rank 3}
- {when: {args: {a: {rank: 4..}}}, fault: rank, why: the batches need rank 3}
changes:
- release: 2.3
  summary: The batches need not have rank 3.
  source: function/math_func.py
  refuses: [*whole-alpha, *whole-beta, *bool-alpha, *bool-beta]
examples:
- ops.baddbmm(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32), 2, 3)
- ops.baddbmm(Tensor([1.0]), Tensor([[2.0]]), Tensor([[3.0]]))
