api: ops.argmin
about: The position of the least element along an axis or overall.
overload: by-axis
signature: "(input: tensor, axis: int | np.int | tensor = None, keepdims: bool | int = False)"
op: position_of_extreme
with: {pick: least, index_dtype: int32}
refuses: [numpy-axis-above-rank-0, bool-or-complex-to-order, bfloat16-above-rank-0, empty-at-run-time]
changes:
- release: 2.8
  summary: The axis may be a NumPy integer, or a tensor of rank 0.
  update:
    by-axis:
      signature: "(input: tensor, axis: int | np.int = None, keepdims: bool | int = False)"
      binder: operator
      refuses: [bool-or-complex-to-order, bfloat16-above-rank-0, empty-at-run-time]
example: ops.argmin(Tensor([[1, 5], [4, 2]], ms.float32), 1)
