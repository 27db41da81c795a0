api: Tensor.is_contiguous
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).T.is_contiguous()"
changes:
  - release: "2.2.0"
    summary: The method is new.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      main: {signature: "()", kernel: is_contiguous}
