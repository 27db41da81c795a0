api: Tensor.triu
gradient: true
like: ops.triu
signature: "(diagonal: int = 0)"
changes:
- release: 2.5
  summary: The diagonal can be a tensor.
  source: api_def/triu.yaml
  binder: parser
  signature: "(diagonal: int | tensor = 0)"
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).triu(1)
- Tensor([[1, 2, 3], [4, 5, 6]]).triu(Tensor(1))
