api: mint.narrow
examples:
  - "mint.narrow(Tensor([1, 2, 3, 4]), 0, -2, 2)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor, dim: int, start: int | tensor, length: int)"
        binder: operator
        kernel: narrow
        with: {bounds: wrapping}
  - release: "2.5.0"
    summary: The CPU has no kernel.
    source: v2.5.0 mindspore/ops/op_def/yaml/narrow_op.yaml
    update:
      main: {no_kernel: all}
  - release: "2.7.1"
    summary: It works on the CPU.
    update:
      main: {no_kernel: none}
