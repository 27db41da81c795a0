api: Tensor.fill_
changes:
  - release: "2.5.0"
    summary: New method that sets every element to one value. It has a kernel on Ascend only.
    source: v2.5.0 mindspore/ops/api_def/fill_.yaml
    rows: [2.5/tensor-fill_]
    binder: parser
    add:
      by-number:
        signature: "(value: number)"
        kernel: fill_into
        no_kernel: all
      by-tensor:
        like: by-number
        signature: "(value: tensor)"
        refuses:
          - {when: {args: {source: {rank: 1..}}}, fault: rank, raises: RuntimeError, why: the value must have rank 0}
examples:
  - "x = Tensor([1.5, 2.5]); x.fill_(3); x"
