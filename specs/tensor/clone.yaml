api: Tensor.clone
changes:
  - release: "2.5.0"
    summary: New method that copies the tensor. It has a kernel on Ascend only.
    source: v2.5.0 mindspore/ops/api_def/clone.yaml
    rows: [2.5/tensor-clone]
    binder: parser
    add:
      main:
        signature: "()"
        kernel: copy
        no_kernel: all
examples:
  - "Tensor([1.5, 2.5]).clone()"
