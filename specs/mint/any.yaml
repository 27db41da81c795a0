api: mint.any
since: 2.3
like: ops.any
signature: "(input: tensor, dim: ints | tensor = None, keepdim: bool = False)"
binder: operator
changes:
- release: 2.7
  summary: "`dim` must be one int, and `keepdim` needs it."
  binder: parser
  update: {by-axis: {signature: "(input: tensor, dim: int, keepdim: bool = False)", binder: parser}}
  add: {whole: {like: by-axis, signature: "(input: tensor)"}}
example: mint.any(Tensor([[1, 0], [1, 1]], ms.bool_), 1)
