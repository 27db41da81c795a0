api: ops.StridedSlice
form: class
gradient: true
like: ops.strided_slice
init: >-
  (begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int = 0, shrink_axis_mask: int = 0)
signature: >-
  (input_x: tensor, begin: tuple[int | np.int] | tensor, end: tuple[int | np.int] | tensor, strides: tuple[int |
  np.int] | tensor, /)
changes:
- release: 2.3
  summary: The bounds and the strides can be lists, and no longer hold NumPy ints.
  source: core/ops/ops_def/strided_slice_op.yaml
  signature: >-
    (input_x: tensor, begin: tuple[int] | list[int] | tensor, end: tuple[int] | list[int] | tensor, strides: tuple[int]
    | list[int] | tensor, /)
- release: 2.8
  summary: A NumPy int or a tensor may stand for an int.
  binder: operator
  init: >-
    (begin_mask: int | tensor = 0, end_mask: int | tensor = 0, ellipsis_mask: int | tensor = 0, new_axis_mask: int |
    tensor = 0, shrink_axis_mask: int | tensor = 0)
example: ops.StridedSlice()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (0, 0), (2, 3), (1, 2))
