api: Tensor.addmm
examples:
  - "Tensor([1.0]).addmm(Tensor([[2.0]]), Tensor([[3.0]]), beta=2)"
overloads:
  scaled: {like: ops.addmm, signature: "(mat1: tensor, mat2: tensor, *, beta: number = 1, alpha: number = 1)"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: It takes only float16, bfloat16 and float32, and the result has the dtype of the input.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/addmm.cc
    rows: [2.5/tensor-addmm]
    binder: parser
    add:
      fused: {like: scaled, dtypes: floats - float64, result: {all: input}}
    deprecate: [scaled]
