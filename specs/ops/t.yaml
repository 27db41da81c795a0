api: ops.t
about: The transpose of a matrix.
gradient: true
signature: "(input: tensor)"
op: transpose_matrix
view: true
refuses: [above-rank-2]
changes:
- release: 2.3
  summary: A tensor of rank 3 or more is returned unchanged, where it used to be refused.
  source: function/math_func.py
  refuses: []
examples:
- ops.t(Tensor([[1, 2, 3], [4, 5, 6]]))
- ops.t(Tensor([[[1, 2, 3]], [[4, 5, 6]]]))
