api: Tensor.byte
changes:
  - release: "2.4.0"
    summary: New method that casts to uint8.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-byte]
    add:
      main:
        signature: "()"
        like: ops.cast
        with: {dtype: ms.uint8}
examples:
  - "Tensor([1.5, 2.5]).byte()"
