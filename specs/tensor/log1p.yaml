api: Tensor.log1p
about: The natural logarithm of 1 plus each element.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "()", op: log1p, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.4
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: infer/log1p.cc
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).log1p()
- Tensor([1, 2, 4], ms.int32).log1p()
