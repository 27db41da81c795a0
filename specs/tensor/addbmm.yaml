api: Tensor.addbmm
examples:
  - "Tensor([1], ms.int16).addbmm(Tensor([[[2]]], ms.int16), Tensor([[[3]]], ms.int16))"
overloads:
  scaled: {like: ops.addbmm, signature: "(batch1: tensor, batch2: tensor, *, beta: number = 1, alpha: number = 1)"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: The result has the dtype of the input, and `beta` and `alpha` may be tensors.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/addbmm.cc
    rows: [2.5/tensor-addbmm]
    binder: parser
    add:
      fused:
        like: scaled
        signature: "(batch1: tensor, batch2: tensor, *, beta: number | tensor = 1, alpha: number | tensor = 1)"
        result: {all: input}
    deprecate: [scaled]
