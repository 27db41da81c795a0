api: Tensor.logsumexp
gradient: true
like: ops.logsumexp
signature: "(axis: ints, keepdims: bool = False)"
changes:
- release: 2.6
  summary: The parameters `axis` and `keepdims` are now `dim` and `keepdim`.
  portable: logsumexp(axis, keepdims)
  update: {main: {signature: "(dim: ints, keepdim: bool = False)", binder: parser}}
examples:
- Tensor([[1, 5], [4, 2]], ms.float32).logsumexp(1)
- Tensor([[1, 5], [4, 2]], ms.float32).logsumexp(axis=0)
