api: Tensor.choose
about: For each number, the element at its position in the choice that it names.
signature: "(choices: tensor | tuple | list, mode: str = 'clip')"
op: choose
dtypes: real + bool
no_kernel: complex
errors: {no_kernel: TypeError}
refuses: [rank-0]
changes:
- release: 2.1
  summary: It takes complex numbers.
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
  no_kernel: none
example: Tensor([1, 0], ms.int32).choose([[1, 2], [3, 4]])
