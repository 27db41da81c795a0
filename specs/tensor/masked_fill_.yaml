api: Tensor.masked_fill_
changes:
  - release: "2.5.0"
    summary: The method exists, with no CPU kernel.
    source: v2.5.0 mindspore/ops/api_def/method_doc/masked_fill__doc.yaml
    rows: [2.5/tensor-masked_fill_]
    binder: parser
    add:
      fill:
        signature: "(mask: tensor, value: tensor | number)"
        kernel: masked_fill
        with: {width: any}
        in_place: true
        no_kernel: all
        requires: {mask: bool}
examples:
  - "x = Tensor([1, 2, 3], ms.float32); x.masked_fill_(Tensor([True, False, True]), 0); x"
