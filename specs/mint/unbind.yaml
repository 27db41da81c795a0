api: mint.unbind
examples:
  - "mint.unbind(Tensor([[1, 2, 3], [4, 5, 6]]))"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor, dim: int = 0)"
        binder: operator
        kernel: unbind
        with: {empty_axis: refused}
        no_kernel: all
  - release: "2.7.1"
    summary: It works on the CPU.
    update:
      main: {no_kernel: none}
