api: Tensor.sin
about: The sine of each element.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "()", op: sin, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.3
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: core/ops/ops_func_impl/sin.cc
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).sin()
- Tensor([1, 2, 4], ms.int32).sin()
