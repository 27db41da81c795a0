api: Tensor.__isub__
alias: Tensor.__sub__
changes:
  - release: "2.5.0"
    summary: It is `Tensor.sub_`, which works in place on Ascend. It takes `alpha` when it is called by name.
    source: v2.5.0 mindspore/ops/api_def/__isub__.yaml
    rows: [2.5/tensor-sub_]
    alias: Tensor.sub_
