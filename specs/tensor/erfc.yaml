api: Tensor.erfc
about: One less the error function of each element.
accuracy: 5 ulp
gradient: true
overloads: {plain: {signature: "()", op: erfc, dtypes: floats - bfloat16}}
changes:
- release: 2.4
  when: ascend
  summary: On Ascend, int64 and bool input gives float32.
  source: infer/erfc.cc
  dtypes: all
  refuses: [narrow-ints-or-complex-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).erfc()
- Tensor([1, 2, 4], ms.int32).erfc()
