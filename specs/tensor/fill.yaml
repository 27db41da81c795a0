api: Tensor.fill
overloads:
  main:
    signature: "(value: number)"
    kernel: fill_shape_of
changes:
  - release: "2.2.0"
    summary: The value may be a tensor.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {signature: "(value: number | complex | np.int | np.float | tensor)"}
examples:
  - "Tensor([1.5, 2.5]).fill(Tensor(3))"
