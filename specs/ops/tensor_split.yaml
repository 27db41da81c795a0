api: ops.tensor_split
about: The tensor cut along an axis into sections of nearly equal length, or at the given positions.
gradient: true
signature: "(input: tensor, indices_or_sections: ints, axis: int = 0)"
op: tensor_split
with: {surplus: two_each, empty_axis: refused}
view: false
changes:
- release: 2.3
  summary: The pieces are views, so a write through one reaches the base.
  source: core/ops/view/split_strides_calc.cc
  view: true
- release: 2.3.1
  summary: An axis of length 0 gives one piece.
  source: function/array_func.py
  with: {empty_axis: one_piece}
- release: 2.7
  summary: More sections than positions give as many pieces as were asked for, where the empty ones came twice.
  with: {surplus: one_each}
examples:
- ops.tensor_split(Tensor([1, 2, 3], ms.float32), 2)
- ops.tensor_split(Tensor([4, 5], ms.float32), 3)
- ops.tensor_split(Tensor([], ms.float32), 2)
- ops.tensor_split(ops.zeros((0, 2), ms.float32), 2)
