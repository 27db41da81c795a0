api: ops.matrix_power
about: Each square matrix to a whole power.
accuracy: 16 ulp + sum
gradient: true
signature: "(input: tensor, n: int)"
op: matrix_power
dtypes: float16 + float32
refuses:
- {when: {rank: ..2}, fault: rank, why: it needs rank 3}
- {when: {rank: 4..}, fault: rank, why: it needs rank 3}
changes:
- {release: 2.1, summary: The input may have any rank from 2., source: core/ops/matrix_power.cc, refuses: []}
- release: 2.1
  summary: "It takes int8, int16, int32, int64, uint8 and float64, and no longer takes float16."
  source: ccsrc/plugin/device/cpu/kernel/matrix_power_cpu_kernel.cc
  dtypes: signed + uint8 + float32 + float64
example: ops.matrix_power(Tensor([[[4, 1], [2, 3]]], ms.float32), 2)
