api: Tensor.zero_
changes:
  - release: "2.4.0"
    summary: New method that sets every element to zero. It has a kernel on Ascend only.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-zero-inplace]
    add:
      main:
        signature: "()"
        kernel: fill_into
        with: {source: 0}
        no_kernel: all
examples:
  - "x = Tensor([1.5, 2.5]); x.zero_(); x"
