api: Tensor.searchsorted
about: For each value, the position that keeps a sorted row in order.
signature: "(v: tensor | int | float, side: str = 'left', sorter: tensor = None)"
op: search_sorted
with: {out_int32: True}
scalars: tensor
promote: none
cast: {all: float32}
requires: {values: all - complex - uint16 - uint32 - uint64}
dtypes: all - complex - bfloat16
no_kernel: complex
errors: {no_kernel: TypeError}
refuses:
- {when: {rank: 2..}, fault: undefined, why: only a vector is searched}
changes:
- release: 2.3
  summary: The values must have the tensor's dtype, each row of a matrix is searched, and the CPU takes no `sorter`.
  source: common/tensor.py
  promote: same
  cast: {}
  scalars: exact
  refuses:
  - sorter
  - {when: {dtype: all - float64, args: {values: {is: float}}}, fault: mixed, why: a float counts as float64}
  - {when: {dtype: all - int64, args: {values: {is: int}}}, fault: mixed, why: an int counts as int64}
- release: 2.3
  summary: "It no longer takes bool, uint8 and float16."
  source: ccsrc/plugin/device/cpu/kernel/searchsorted_cpu_kernel.cc
  dtypes: signed + float32 + float64
  no_kernel: none
- release: 2.3
  summary: It cannot look for a Python float, even in float64.
  source: ccsrc/plugin/device/cpu/kernel/searchsorted_cpu_kernel.cc
  refuses:
  - sorter
  - {when: {dtype: all - int64, args: {values: {is: float}}}, fault: mixed, raises: RuntimeError, why: a float fits no kernel}
  - {when: {args: {values: {is: float}}}, fault: undefined, why: a float is truncated to int64 on its way}
  - {when: {dtype: all - int64, args: {values: {is: int}}}, fault: mixed, why: an int counts as int64}
examples:
- Tensor([1, 2, 4], ms.float32).searchsorted(Tensor([3, 1, 2], ms.float32))
- Tensor([1, 2, 4], ms.float32).searchsorted(2)
