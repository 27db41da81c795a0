api: mint.transpose
examples:
  - "mint.transpose(Tensor([[1, 2, 3], [4, 5, 6]]), 0, 1)"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {signature: "(input: tensor, dim0: int, dim1: int)", binder: operator, kernel: swap_axes}
  - release: "2.5.0"
    when: graph
    before: "2.8.0"
    summary: Compiled code has no CPU kernel.
    update:
      main: {no_kernel: all}
