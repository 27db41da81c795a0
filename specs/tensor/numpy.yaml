api: Tensor.numpy
overloads:
  main:
    signature: "()"
    like: Tensor.asnumpy
changes:
  - release: "2.4.0"
    summary: A keyword `force` is accepted and ignored.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-numpy-force]
    update:
      main: {signature: "(*, force: any = False)", ignore: [force]}

  - release: "2.5.0"
    summary: The keyword `force` is gone again.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    portable: "numpy()"
    update:
      main: {signature: "()", ignore: []}
examples:
  - "Tensor([1.5, 2.5]).numpy(force=True)"
