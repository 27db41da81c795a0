api: Tensor.erf
about: The error function of each element.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "()", op: erf, dtypes: floats - bfloat16}}
changes:
- release: 2.3
  when: ascend
  summary: On Ascend, int64 and bool input gives float32.
  source: core/ops/ops_func_impl/erf.cc
  dtypes: all
  refuses: [narrow-ints-or-complex-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).erf()
- Tensor([1, 2, 4], ms.int32).erf()
