api: Tensor.copy
about: A tensor with the same elements in storage of its own.
gradient: true
signature: "()"
op: copy
refuses:
- {when: {dtype: complex, empty: false}, fault: dtype, why: the copy passes through float32}
changes:
- release: 2.1
  summary: Complex tensors are accepted.
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  refuses: []
examples:
- Tensor([1.5, 2.5]).copy()
- x = Tensor([1.5, 2.5]); y = x.copy(); y[0] = 9; x
