api: Tensor.take
about: The elements or slices at the given positions.
gradient: true
overload: along-axis
signature: "(indices: tensor, axis: int | bool = None, mode: str = 'clip')"
op: take
dtypes: all - bfloat16
requires: {indices: int32 + int64}
errors: {index: RuntimeError}
refuses:
- {when: {args: {indices: {len: 0}}}, fault: empty, raises: RuntimeError, why: there are no indices}
changes:
- {release: 2.3, summary: The indices may be empty., source: ccsrc/kernel/kernel.cc, refuses: []}
- release: 2.6
  summary: The indices may also be passed as index.
  source: api_def/take.yaml
  binder: parser
  add: {flat: {like: along-axis, signature: "(index: tensor)"}}
  update: {along-axis: {callback: "(indices: tensor, axis: int | bool = None, mode: str = 'clip')"}}
  deprecate: [along-axis]
- release: 2.6
  when: graph
  summary: The index keyword selects an operator that has no CPU kernel.
  update: {flat: {no_kernel: all}}
examples:
- Tensor([1.0]).take(Tensor([], ms.int32))
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).take(Tensor([-1, 9, -9]))
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).take(index=Tensor([4]))
- Tensor([1.0]).take(ops.zeros((0,), ms.int32))
