api: ops.multinomial
about: Positions drawn from each row of weights, with or without replacement.
accuracy: random
signature: "(input: tensor, num_samples: int | np.int | tensor, replacement: bool = True, seed: int | np.int | tensor = None)"
op: categorical
with: {weights: lifted}
refuses:
- seed-that-is-only-compared
- negative-seed
- {when: {dtype: bool + complex + bfloat16, args: {replacement: {equals: True}}}, fault: dtype, why: &unfit it takes no such weights}
- {when: {dtype: unsigned + complex - uint8, args: {replacement: {equals: False}}}, fault: dtype, why: *unfit}
- {when: {dtype: float64, args: {replacement: {equals: False}}}, fault: dtype, why: *unfit}
changes:
- release: 2.1
  summary: It draws without replacement from float64 weights.
  source: ccsrc/plugin/device/cpu/kernel/topk_cpu_kernel.cc
  refuses:
  - seed-that-is-only-compared
  - negative-seed
  - {when: {dtype: bool + complex + bfloat16, args: {replacement: {equals: True}}}, fault: dtype, why: *unfit}
  - {when: {dtype: unsigned + complex - uint8, args: {replacement: {equals: False}}}, fault: dtype, why: *unfit}
example: ops.multinomial(Tensor([0, 2, 1], ms.float32), 4)
