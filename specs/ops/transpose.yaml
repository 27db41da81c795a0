api: ops.transpose
about: The tensor with its axes in another order.
gradient: true
signature: "(input: tensor, input_perm: tuple[int] | tensor)"
binder: operator
op: permute
with: {axes: input_perm}
refuses: [rank-0, empty-to-rearrange]
changes:
- release: 2.3
  summary: The order can no longer be a tensor.
  source: core/ops/ops_def/transpose_op.yaml
  signature: "(input: tensor, input_perm: tuple[int])"
- release: 2.3
  summary: "Empty tensors, and those of rank 0, are accepted."
  source: core/ops/ops_func_impl/transpose.cc
  refuses: []
- release: 2.5
  when: graph
  summary: Compiled code has no views, and no bfloat16 kernel to copy with.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
- release: 2.7.1
  summary: The keyword `input_perm` is now `dims`, and a list is accepted.
  portable: transpose(input, input_perm)
  signature: "(input: tensor, dims: tuple[int] | list[int])"
  with: {axes: dims}
examples:
- ops.transpose(Tensor([[1, 2]]), Tensor([1, 0]))
- ops.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), (1, 0))
- ops.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), [1, 0])
- ops.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), input_perm=(1, 0))
