api: Tensor.rsqrt
about: 1 divided by the square root of each element.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "()", op: rsqrt, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.3
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: core/ops/ops_func_impl/rsqrt.cc
  dtypes: all
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).rsqrt()
- Tensor([1, 2, 4], ms.int32).rsqrt()
