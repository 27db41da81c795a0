api: ops.tensor_dot
about: The sums of products over pairs of axes of two tensors.
accuracy: 2 ulp + sum
gradient: true
signature: "(x1: tensor, x2: tensor, axes: int | tuple | list)"
op: tensor_dot
promote: none
refuses:
- factors-of-rank-0
changes:
- {release: 2.3, summary: A factor may have rank 0., source: core/ops/ops_func_impl/transpose.cc, refuses: []}
example: ops.tensor_dot(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32), (0, 1))
