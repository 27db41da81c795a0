api: Tensor.addmv
examples:
  - "Tensor([1.0]).addmv(Tensor([[2.0]]), Tensor([3.0]), 2, 3)"
  - "Tensor([4], ms.int32).addmv(Tensor([[2]], ms.int32), Tensor([3], ms.int32), beta=1.5)"
overloads:
  positional: {like: ops.addmv, signature: "(mat: tensor, vec: tensor, beta: number = 1, alpha: number = 1)"}
changes:
  - release: "2.5.0"
    summary: "`beta` and `alpha` must be passed as keywords."
    source: v2.5.0 mindspore/ops/api_def/addmv.yaml
    rows: [2.5/tensor-addmv]
    portable: "addmv(mat, vec, beta=beta, alpha=alpha)"
    add:
      keywords: {like: ops.addmv, signature: "(mat: tensor, vec: tensor, *, beta: number = 1, alpha: number = 1)"}
    remove: [positional]

  - release: "2.6.0"
    summary: "`beta` and `alpha` can be passed by position again, which is deprecated."
    source: v2.6.0 mindspore/ops/api_def/addmv.yaml
    add:
      positional:
        like: keywords
        signature: "(mat: tensor, vec: tensor, beta: number = 1, alpha: number = 1)"
        agrees_with: keywords
    deprecate: [positional]
