api: numpy.diagonal
about: A diagonal of the planes of two axes, as the last axis.
accuracy: equal
gradient: true
signature: "(a: tensor, offset: int | np.int | tensor = 0, axis1: int = 0, axis2: int = 1)"
op: numpy_diagonal
with: {reading: masked}
promote: none
dtypes: real
refuses:
- {when: {args: {offset: {is: np.int | tensor, differs: 0}}}, fault: undefined, why: such an offset fails where the diagonal is sliced}
changes:
- release: 2.3
  summary: Elements no longer pass through float32, every dtype works, and an empty diagonal keeps its dtype and axes.
  source: core/ops/ops_def/diagonal_op.yaml
  signature: "(a: tensor, offset: int = 0, axis1: int = 0, axis2: int = 1)"
  refuses: []
  update: {main: {binder: operator, with: {reading: direct}, dtypes: all}}
examples:
- mnp.diagonal(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
- mnp.diagonal(Tensor([[1, 2]], ms.int32), 3)
