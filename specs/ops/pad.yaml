api: ops.pad
about: The tensor extended along its last axes by a constant, or by its own elements.
gradient: true
signature: >-
  (input_x: tensor, padding: tuple[int] | list[int] | tensor, mode: str = 'constant', value: number | np.int | np.float
  | tensor = None)
op: pad
view: true
dtypes: all - bool
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.1
  summary: A bool tensor can be padded with a constant.
  source: ccsrc/plugin/device/cpu/kernel/pad_v3_cpu_kernel.cc
  dtypes: all
  refuses:
  - {when: {dtype: bool, args: {mode: {differs: "'constant'"}}}, fault: dtype, why: this mode needs numbers}
examples:
- ops.pad(Tensor([1, 2, 3, 4]), (2, -1), value=9)
- ops.pad(Tensor([[1, 2, 3], [4, 5, 6]]), (2, 1), 'reflect')
