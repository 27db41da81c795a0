api: Tensor.__imod__
examples:
  - "x = Tensor([1.5, -4.0]); before = x; x %= 2; (x, before)"
  - "x = Tensor([1.5, -4.0]); x %= [1, 2]; x"
alias: Tensor.__mod__
changes:
  - release: "2.7.0"
    summary: It is `Tensor.remainder_`, which works in place on Ascend.
    alias: Tensor.remainder_

  - release: "2.7.0"
    when: graph
    before: "2.8.0"
    summary: In graph mode it is the plain operator.
    alias: Tensor.__mod__
