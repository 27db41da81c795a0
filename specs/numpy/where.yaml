api: numpy.where
about: Elements from one operand where a condition holds, and from another elsewhere.
gradient: true
overload: choose
signature: "(condition: tensor | bool | list | tuple, x: tensor | number | list | tuple, y: tensor | number | list | tuple)"
op: where
promote: numpy
scalars: tensor
literal_ints: int32
dtypes: all - bfloat16
refuses:
- {when: {empty: true}, fault: empty, raises: RuntimeError, why: it takes no empty tensor}
changes:
- release: 2.2
  summary: The tensors may be empty.
  source: ccsrc/plugin/device/cpu/kernel/memcpy_cpu_kernel.cc
  refuses: []
example: mnp.where(Tensor([True, False, True]), 1, 2)
