api: ops.select_scatter
about: The tensor with the slice at one position along an axis replaced.
since: 2.1
source: function/array_func.py
gradient: true
signature: "(input: tensor, src: tensor, axis: int, index: int | np.int | tensor)"
op: select_scatter
with: {from_rank: both}
promote: none
changes:
- release: 2.3
  summary: A negative index counts back from the length of the axis, and no longer from the rank.
  source: function/array_func.py
  with: {from_rank: neither}
example: ops.select_scatter(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([4, 5], ms.float32), 1, 0)
