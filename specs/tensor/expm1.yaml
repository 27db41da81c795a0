api: Tensor.expm1
about: e raised to the power of each element, less 1.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "()", op: expm1, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.4
  when: ascend
  summary: On Ascend, int64 and bool input gives float32.
  source: infer/expm1.cc
  dtypes: all
  refuses:
  - {when: {dtype: ints - int64}, fault: undefined, why: the source leaves this dtype to the device library}
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).expm1()
- Tensor([1, 2, 4], ms.int32).expm1()
