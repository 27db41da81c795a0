api: Tensor.__isub__
about: Subtracts the operand, as `-=` does.
alias: Tensor.__sub__
changes:
- release: 2.5
  summary: It is `Tensor.sub_`, which works in place on Ascend. It takes `alpha` when it is called by name.
  source: api_def/__isub__.yaml
  rows: [2.5/tensor-sub_]
  alias: Tensor.sub_
- {release: 2.5, when: graph, before: 2.8, summary: In graph mode it is the plain operator., alias: Tensor.__sub__}
examples:
- x = Tensor([1.5, -4.0]); before = x; x -= 2; (x, before)
- x = Tensor([1.5, -4.0]); x -= [1, 2]; x
