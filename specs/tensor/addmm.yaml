api: Tensor.addmm
about: '`beta` times the input, plus `alpha` times a matrix product.'
gradient: true
overloads: {scaled: {mirrors: ops.addmm}}
changes:
- release: 2.5
  when: ascend
  summary: It takes only float16, bfloat16 and float32, and the result has the dtype of the input.
  source: infer/addmm.cc
  rows: [2.5/tensor-addmm]
  binder: parser
  add: {fused: {like: scaled, dtypes: floats - float64, result: {all: input}}}
  deprecate: [scaled]
example: Tensor([1.0]).addmm(Tensor([[2.0]]), Tensor([[3.0]]), beta=2)
