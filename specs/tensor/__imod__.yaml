api: Tensor.__imod__
alias: Tensor.__mod__
changes:
  - release: "2.7.0"
    summary: It is `Tensor.remainder_`, which works in place on Ascend.
    alias: Tensor.remainder_
