api: Tensor.double
changes:
  - release: "2.5.0"
    summary: New method that casts to float64.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    add:
      main:
        signature: "()"
        like: ops.cast
        with: {dtype: ms.float64}
examples:
  - "Tensor([1.5, 2.5]).double()"
