api: Tensor.storage_offset
examples:
  - "Tensor([1, 2, 3, 4]).narrow(0, 1, 2).storage_offset()"
changes:
  - release: "2.3.0"
    summary: The method is new.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    add:
      main: {signature: "()", kernel: storage_offset}
