api: ops.diagonal
about: The elements on one diagonal of each plane of two axes, along a new last axis.
gradient: true
signature: "(input: tensor, offset: int | np.int | tensor = 0, dim1: int = 0, dim2: int = 1)"
op: diagonal
with: {off_the_matrix: float32_vector}
view: false
dtypes: real
no_kernel: complex
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {offset: {is: tensor}}}, fault: undefined, why: a tensor works as some offsets and fails as others}
- {when: {args: {offset: {is: np.int, differs: 0}}}, fault: undefined, why: a NumPy int fails where the diagonal is sliced}
changes:
- release: 2.2
  summary: A diagonal off the matrix keeps the dtype and the other axes.
  source: function/array_func.py
  with: {off_the_matrix: empty_axis}
- release: 2.3
  summary: The result is a view, so a write through it reaches the base.
  source: core/ops/view/diagonal_strides_calc.cc
  view: true
- release: 2.3
  summary: It takes bool and complex numbers.
  source: core/ops/ops_func_impl/diagonal.cc
  dtypes: all
  no_kernel: none
- release: 2.3
  summary: The offset can no longer be a NumPy int.
  source: core/ops/ops_def/diagonal_op.yaml
  refuses: []
  signature: "(input: tensor, offset: int = 0, dim1: int = 0, dim2: int = 1)"
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
examples:
- ops.diagonal(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
- ops.diagonal(Tensor([[1, 2], [3, 4]]), 2)
