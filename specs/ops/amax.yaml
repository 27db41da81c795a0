api: ops.amax
about: The greatest elements along some axes.
accuracy: equal
gradient: true
overload: by-axis
signature: >-
  (input: tensor, axis: ints | tensor = None, keepdims: bool = False, *, initial: number | np.int | np.float | tensor =
  None, where: tensor = None)
binder: operator
op: extreme
with: {axis_rule: repeatable}
dtypes: real
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- mask-without-initial
- {when: {rank: 0, args: {where: {is: tensor}}}, fault: rank, why: a mask cannot be broadcast to rank 0}
changes:
- release: 2.3
  summary: A tensor of rank 0 can now be masked.
  source: core/ops/ops_def/broadcast_to_op.yaml
  refuses: [mask-without-initial]
- release: 2.5
  summary: A repeated axis is now an error.
  source: v2.5.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  with: {axis_rule: distinct}
example: ops.amax(Tensor([[1, 5], [4, 2]], ms.float32), (0, 0))
