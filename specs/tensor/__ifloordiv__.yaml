api: Tensor.__ifloordiv__
alias: Tensor.__floordiv__
changes:
  - release: "2.6.0"
    summary: It is `Tensor.floor_divide_`, which works in place on Ascend. A list or tuple is no longer an operand.
    source: v2.6.0 mindspore/ops/api_def/__ifloordiv__.yaml
    alias: Tensor.floor_divide_
