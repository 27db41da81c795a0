api: ops.strided_slice
about: The elements from a start to an end along each axis, a stride apart.
gradient: true
signature: >-
  (input_x: tensor, begin: tuple[int | np.int] | tensor, end: tuple[int | np.int] | tensor, strides: tuple[int |
  np.int] | tensor, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int = 0,
  shrink_axis_mask: int = 0)
op: strided_slice
errors: {rank: RuntimeError, no_kernel: TypeError}
changes:
- release: 2.3
  summary: The bounds and the strides can be lists, and no longer hold NumPy ints.
  source: core/ops/ops_def/strided_slice_op.yaml
  signature: >-
    (input_x: tensor, begin: tuple[int] | list[int] | tensor, end: tuple[int] | list[int] | tensor, strides: tuple[int]
    | list[int] | tensor, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int = 0,
    shrink_axis_mask: int = 0)
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
example: ops.strided_slice(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (0, 0), (2, 3), (1, 2))
