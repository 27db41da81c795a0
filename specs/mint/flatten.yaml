api: mint.flatten
examples:
  - "mint.flatten(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 1)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {signature: "(input: tensor, start_dim: int = 0, end_dim: int = -1)", binder: operator, kernel: flatten}
  - release: "2.5.0"
    summary: The CPU has no kernel.
    source: v2.5.0 mindspore/ops/op_def/yaml/flatten_ext_op.yaml
    update:
      main: {no_kernel: all}
  - release: "2.5.0"
    when: graph
    before: "2.7.1"
    summary: Compiled code works on the CPU.
    update:
      main: {no_kernel: none}
  - release: "2.7.1"
    summary: It works on the CPU.
    update:
      main: {no_kernel: none}
