api: ops.outer
about: The product of each element of one vector with each of another.
accuracy: ieee
gradient: true
overload: vectors
signature: "(input: tensor, vec2: tensor)"
op: outer
promote: none
refuses: [factors-of-rank-0, factors-above-rank-1]
changes:
- release: 2.3
  summary: "Ranks are no longer checked: the input is flattened into a column, and `vec2` broadcasts against that."
  source: function/math_func.py
  refuses: []
example: ops.outer(Tensor([[1, 2]], ms.int32), Tensor([3, 4], ms.int32))
