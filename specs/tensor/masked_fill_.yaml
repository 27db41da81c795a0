api: Tensor.masked_fill_
about: The in-place form of `masked_fill`.
since: 2.5
source: api_def/method_doc/masked_fill__doc.yaml
rows: [2.5/tensor-masked_fill_]
binder: parser
overloads:
  fill:
    signature: "(mask: tensor, value: tensor | number)"
    op: masked_fill
    with: {width: any}
    in_place: true
    no_kernel: all
    requires: {mask: bool}
example: x = Tensor([1, 2, 3], ms.float32); x.masked_fill_(Tensor([True, False, True]), 0); x
