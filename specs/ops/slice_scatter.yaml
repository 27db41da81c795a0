api: ops.slice_scatter
about: The tensor with a slice along one axis replaced.
since: 2.1
source: function/array_func.py
gradient: true
signature: >-
  (input: tensor, src: tensor, axis: int | np.int | tensor = 0, start: int | np.int | tensor = None, end: int | np.int |
  tensor = None, step: int | np.int | tensor = 1)
op: slice_scatter
with: {from_rank: both}
promote: none
changes:
- release: 2.3
  summary: A negative end counts back from the length of the axis, and no longer from the rank.
  source: function/array_func.py
  with: {from_rank: start}
- release: 2.7
  summary: A negative start counts back from the length of the axis, and no longer from the rank.
  with: {from_rank: neither}
example: ops.slice_scatter(Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32), step=2)
