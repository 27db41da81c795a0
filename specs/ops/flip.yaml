api: ops.flip
about: The elements in reverse order along some axes.
gradient: true
signature: "(input: tensor, dims: tuple[int] | list[int])"
op: flip
dtypes: all - bool - uint32 - uint64
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses: [rank-0]
changes:
- release: 2.1
  summary: Input can be bool, uint32 or uint64.
  source: ccsrc/plugin/device/cpu/kernel/reversev2_cpu_kernel.cc
  update: {main: {dtypes: all, binder: operator}}
example: ops.flip(Tensor([[1, 2, 3], [4, 5, 6]]), (0, 1))
