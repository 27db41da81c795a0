api: Tensor.bfloat16
changes:
  - release: "2.5.0"
    summary: New method that casts to bfloat16.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    add:
      main:
        signature: "()"
        like: ops.cast
        with: {dtype: ms.bfloat16}
examples:
  - "Tensor([1.5, 2.5]).bfloat16()"
