api: Tensor.tolist
changes:
  - release: "2.2.0"
    summary: New method that gives the elements as nested lists.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      main:
        signature: "()"
        like: Tensor.asnumpy
        kernel: tolist
examples:
  - "Tensor([1.5, 2.5]).tolist()"
