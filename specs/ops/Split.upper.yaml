api: ops.Split
about: The tensor cut along an axis into a number of pieces of equal length.
form: class
gradient: true
init: "(axis: int = 0, output_num: int = 1)"
signature: "(input_x: tensor, /)"
op: split_evenly
view: false
refuses:
- {when: {args: {x: {len: 0}}}, fault: empty, raises: RuntimeError, why: the input is empty}
changes:
- release: 2.3
  summary: The pieces are views, so a write through one reaches the base.
  source: core/ops/view/split_strides_calc.cc
  view: true
- {release: 2.3, summary: The input may be empty., source: core/ops/view/split_strides_calc.cc, refuses: []}
- release: 2.8
  summary: A NumPy int or a tensor may stand for an int.
  binder: operator
  init: "(axis: int | tensor = 0, output_num: int | tensor = 1)"
examples:
- ops.Split(1, 3)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
- ops.Split()(ops.zeros((0,), ms.float32))
