api: Tensor.asnumpy
overloads:
  main:
    signature: "()"
    kernel: asnumpy
    dtypes: all - bfloat16
changes:
  - release: "2.3.0"
    summary: A bfloat16 tensor is accepted.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {dtypes: all}
examples:
  - "Tensor([1.5, 2.5]).asnumpy()"
