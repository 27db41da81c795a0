api: Tensor.select
about: Elements from this tensor where a condition holds and from another elsewhere or, in some releases, one slice.
gradient: true
overload: choose
like: ops.select
signature: "(condition: tensor, y: tensor | number)"
with: {condition: auto, number: like_other}
requires: {condition: bool + signed + uint8}
refuses:
- {when: {args: {condition: {rank: 1.., dtype: ints}}}, fault: dtype, why: &bools the condition must be bool}
- {when: {args: {condition: {dtype: ints}, y: {is_not: int}}}, fault: dtype, why: *bools}
- when: {args: {condition: {dtype: bool}, x: {dtype: all - int32}, y: {is: int | bool}}}
  fault: mixed
  why: an int needs an int32 tensor
- when: {args: {condition: {rank: 0, dtype: signed + uint8}, y: {is: int}}}
  fault: undefined
  why: some releases take this tensor for an axis, and others for a condition
- {when: {args: {x: {dtype: all - float32}, y: {is: float}}}, fault: mixed, why: a float needs a float32 tensor}
changes:
- release: 2.5
  summary: Two ints select one position along an axis, as a view.
  source: api_def/select.yaml
  rows: [2.5/tensor-select]
  binder: parser
  add: {position: {like: mint.select, signature: "(dim: int, index: int)"}}
  update: {choose: {callback: "(condition: tensor, y: tensor | number)"}}
  deprecate: [choose]
- release: 2.5
  before: 2.8
  when: graph
  summary: Selecting a position has no CPU kernel.
  update: {position: {no_kernel: all}}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).select(0, 1)
- Tensor([1, 2, 3], ms.float32).select(Tensor([True, False, True]), 0.5)
- Tensor([1, 2, 3], ms.float32).select(Tensor([True, False, True]), 2)
