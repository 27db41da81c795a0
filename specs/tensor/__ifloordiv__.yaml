api: Tensor.__ifloordiv__
about: Divides by the operand and rounds down, as `//=` does.
alias: Tensor.__floordiv__
changes:
- release: 2.6
  summary: It is `Tensor.floor_divide_`, which works in place on Ascend. A list or tuple is no longer an operand.
  source: api_def/__ifloordiv__.yaml
  alias: Tensor.floor_divide_
- {release: 2.6, when: graph, before: 2.8, summary: In graph mode it is the plain operator., alias: Tensor.__floordiv__}
examples:
- x = Tensor([1.5, -4.0]); before = x; x //= 2; (x, before)
- x = Tensor([1.5, -4.0]); x //= [1, 2]; x
