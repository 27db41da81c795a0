api: Tensor.var
about: The variance along some axes.
accuracy: 4 ulp + sum
gradient: true
overload: by-axis
signature: &by-axis "(axis: int | tuple[int] = None, ddof: int | bool = 0, keepdims: bool = False)"
op: spread
with: {axis_rule: strict, integer_quotient: truncated, empty: one_nan}
dtypes: real - uint16 - uint32 - uint64
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: The variance of integers is now a float32, where it was truncated to their dtype.
  source: core/ops/ops_func_impl/div.cc
  update: {by-axis: {with: {integer_quotient: float32}}}
- release: 2.3
  summary: Complex input now works.
  source: core/ops/ops_func_impl/pow.cc
  update: {by-axis: {dtypes: all - bool - uint16 - uint32 - uint64, refuses: [bools-to-average]}}
- release: 2.5
  summary: >-
    The method also takes `dim`, `correction` and `keepdim`, but has no CPU kernel for them. With no argument the
    correction is still 0.
  source: api_def/var.yaml
  rows: [2.5/tensor-var]
  binder: parser
  add: {by-dim: {like: mint.var, signature: "(dim: ints = None, *, correction: int = 1, keepdim: bool = False)"}}
  update: {by-axis: {callback: *by-axis}}
  deprecate: [by-axis]
  order: [by-axis]
- release: 2.5
  when: graph
  summary: In graph mode bool input raises TypeError, not RuntimeError.
  update: {by-axis: {refuses: []}}
- {release: 2.9, summary: Complex input is refused again., update: {by-axis: {dtypes: real - uint16 - uint32 - uint64}}}
examples:
- Tensor([[1, 5], [4, 2]], ms.int32).var()
- Tensor([[1, 5], [4, 2]], ms.float32).var(dim=0)
