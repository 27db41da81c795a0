api: Tensor.triu
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).triu(1)"
  - "Tensor([[1, 2, 3], [4, 5, 6]]).triu(Tensor(1))"
overloads:
  main: {like: ops.triu, signature: "(diagonal: int = 0)"}
changes:
  - release: "2.5.0"
    summary: The diagonal can be a tensor.
    source: v2.5.0 mindspore/ops/api_def/triu.yaml
    binder: parser
    update:
      main: {signature: "(diagonal: int | tensor = 0)"}
