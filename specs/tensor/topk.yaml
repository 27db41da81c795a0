api: Tensor.topk
about: The `k` greatest or least elements along an axis, and their positions.
accuracy: equal
gradient: true
overloads: {optional-dim: {mirrors: ops.topk}}
changes:
- release: 2.5
  summary: "`k` must now be a Python int, not a tensor or a NumPy integer."
  source: api_def/topk.yaml
  rows: [2.5/tensor-topk]
  binder: parser
  add:
    by-dim:
      like: ops.topk
      signature: "(k: int, dim: int = -1, largest: bool = True, sorted: bool = True)"
      agrees_with: optional-dim
  update: {optional-dim: {signature: "(k: int, dim: int = None, largest: bool = True, sorted: bool = True)"}}
  deprecate: [optional-dim]
- release: 2.5
  when: ascend
  summary: On Ascend the indices are int64, except with `dim=None`.
  source: api_def/topk.yaml
  update: {by-dim: {like: mint.topk}}
examples:
- Tensor([[1, 5], [4, 2]], ms.float32).topk(np.int64(1))
- Tensor([1, 5, 4]).topk(2)
