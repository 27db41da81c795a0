api: ops.slice
about: The block that starts at a corner and has a size along each axis.
gradient: true
signature: "(input_x: tensor, begin: tuple[int] | list[int] | tensor, size: tuple[int] | list[int] | tensor)"
binder: operator
op: slice
view: false
refuses: [rank-0]
changes:
- release: 2.3
  summary: The result is a view, so a write through it reaches the base.
  source: core/ops/view/slice_strides_calc.cc
  view: true
example: ops.slice(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (0, 1), (2, -1))
