api: Tensor.copy_
changes:
  - release: "2.4.0"
    summary: New method that overwrites the tensor with another. It has a kernel on Ascend only.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-copy-inplace]
    add:
      main:
        signature: "(src: tensor, non_blocking: bool = False)"
        kernel: copy_into
        ignore: [non_blocking]
        no_kernel: all
        errors: {shape: RuntimeError}

  - release: "2.6.0"
    summary: It works on the CPU.
    source: v2.6.0 mindspore/ops/api_def/copy_.yaml
    binder: parser
    update:
      main: {no_kernel: none}
examples:
  - "x = Tensor([1.5, 2.5]); x.copy_(Tensor(0)); x"
