api: mint.split
examples:
  - "mint.split(Tensor([1, 2, 3, 4]), 3)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(tensor: tensor, split_size_or_sections: ints, dim: int = 0)"
        binder: operator
        kernel: split
        with: {empty_axis: refused}
        refuses:
          - {when: {args: {sizes: {is: np.int | tensor}}}, fault: binding, why: a lone size must be a Python int}
  - release: "2.5.0"
    summary: The CPU has no kernel.
    source: v2.5.0 mindspore/ops/op_def/yaml/split_tensor_op.yaml
    update:
      main: {no_kernel: all}
  - release: "2.7.1"
    summary: It works on the CPU.
    update:
      main: {no_kernel: none}
