api: Tensor.addbmm
about: '`beta` times the input, plus `alpha` times the sum of a batch of matrix products.'
gradient: true
overloads: {scaled: {mirrors: ops.addbmm}}
changes:
- release: 2.5
  when: ascend
  summary: The result has the dtype of the input, and `beta` and `alpha` may be tensors.
  source: infer/addbmm.cc
  rows: [2.5/tensor-addbmm]
  binder: parser
  add:
    fused:
      like: scaled
      signature: "(batch1: tensor, batch2: tensor, *, beta: number | tensor = 1, alpha: number | tensor = 1)"
      result: {all: input}
  deprecate: [scaled]
example: Tensor([1], ms.int16).addbmm(Tensor([[[2]]], ms.int16), Tensor([[[3]]], ms.int16))
