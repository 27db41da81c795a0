api: Tensor.atanh
about: The inverse hyperbolic tangent of each element.
accuracy: 3 ulp
gradient: true
overloads: {plain: {signature: "()", op: atanh, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.4
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: infer/atanh.cc
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).atanh()
- Tensor([1, 2, 4], ms.int32).atanh()
