api: ops.argmax
about: The position of the greatest element along an axis or overall.
overload: by-dim
signature: "(input: tensor, dim: int | np.int | tensor = None, keepdim: bool = False)"
op: position_of_extreme
refuses: [numpy-axis-above-rank-0, complex-to-order, bfloat16-above-rank-0, empty-at-run-time]
changes:
- release: 2.8
  summary: The axis may be a NumPy integer, or a tensor of rank 0.
  update:
    by-dim:
      signature: "(input: tensor, dim: int | np.int = None, keepdim: bool = False)"
      binder: operator
      refuses: [complex-to-order, bfloat16-above-rank-0, empty-at-run-time]
example: ops.argmax(Tensor([[1, 5], [4, 2]], ms.float32), 1)
