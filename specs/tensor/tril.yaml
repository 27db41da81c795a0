api: Tensor.tril
examples:
  - "Tensor([[1, 2], [3, 4]]).tril(Tensor(0))"
  - "Tensor([[1, 2, 3], [4, 5, 6]]).tril()"
overloads:
  main: {like: ops.tril, signature: "(diagonal: int = 0)"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: On Ascend the diagonal can be a tensor.
    source: v2.5.0 mindspore/ops/api_def/tril.yaml
    rows: [2.5/tensor-tril]
    binder: parser
    update:
      main: {signature: "(diagonal: int | tensor = 0)"}
