api: Tensor.addmv
about: '`beta` times the input, plus `alpha` times the product of a matrix and a vector.'
gradient: true
overloads: {positional: {like: ops.addmv, signature: "(mat: tensor, vec: tensor, beta: number = 1, alpha: number = 1)"}}
changes:
- release: 2.5
  summary: "`beta` and `alpha` must be passed as keywords."
  source: api_def/addmv.yaml
  rows: [2.5/tensor-addmv]
  portable: addmv(mat, vec, beta=beta, alpha=alpha)
  add: {keywords: {mirrors: ops.addmv}}
  remove: [positional]
- release: 2.6
  summary: "`beta` and `alpha` can be passed by position again, which is deprecated."
  source: api_def/addmv.yaml
  add:
    positional:
      like: keywords
      signature: "(mat: tensor, vec: tensor, beta: number = 1, alpha: number = 1)"
      agrees_with: keywords
  deprecate: [positional]
examples:
- Tensor([1.0]).addmv(Tensor([[2.0]]), Tensor([3.0]), 2, 3)
- Tensor([4], ms.int32).addmv(Tensor([[2]], ms.int32), Tensor([3], ms.int32), beta=1.5)
