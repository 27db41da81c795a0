api: ops.scatter_add
about: Adds slices into a variable, at positions along its first axis.
accuracy: 1 ulp + sum
signature: "(input_x: tensor, indices: tensor, updates: tensor)"
op: scatter_slices
in_place: true
dtypes: floats + signed + uint8 - bfloat16
no_kernel: unsigned + complex + bfloat16 - uint8
requires: {indices: int32 + int64}
errors: {no_kernel: TypeError, index: RuntimeError}
changes:
- release: 2.2
  summary: "It takes uint16, uint32 and uint64."
  source: ccsrc/plugin/device/cpu/kernel/scatter_arithmetic_cpu_kernel.cc
  dtypes: real - bfloat16
  no_kernel: complex + bfloat16
example: x = Tensor([1, 2, 3], ms.float32); ops.scatter_add(x, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
