api: Tensor.__itruediv__
examples:
  - "x = Tensor([1.5, -4.0]); before = x; x /= 2; (x, before)"
  - "x = Tensor([1.5, -4.0]); x /= [1, 2]; x"
changes:
  - release: "2.5.0"
    summary: >-
      `/=` is `Tensor.div_`, which works in place on Ascend. A list or tuple is no longer an operand.
    source: v2.5.0 mindspore/ops/api_def/__itruediv__.yaml
    rows: [2.5/tensor-div_]
    alias: Tensor.div_

  - release: "2.5.0"
    when: graph
    before: "2.8.0"
    summary: In graph mode it is the plain operator.
    alias: Tensor.__truediv__
