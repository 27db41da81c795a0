api: Tensor.__imul__
about: Multiplies by the operand, as `*=` does.
alias: Tensor.__mul__
changes:
- release: 2.5
  summary: It is `Tensor.mul_`, which works in place on Ascend. A list or tuple is no longer an operand.
  source: api_def/__imul__.yaml
  rows: [2.5/tensor-mul_]
  alias: Tensor.mul_
- {release: 2.5, when: graph, before: 2.8, summary: In graph mode it is the plain operator., alias: Tensor.__mul__}
examples:
- x = Tensor([1.5, -4.0]); before = x; x *= 2; (x, before)
- x = Tensor([1.5, -4.0]); x *= [1, 2]; x
