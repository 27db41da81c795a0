api: ops.max
about: The greatest elements along an axis or overall, in some forms with their positions.
accuracy: equal
gradient: true
overload: by-axis
signature: >-
  (input: tensor, axis: int | np.int | tensor = None, keepdims: bool = False, *, initial: number | np.int | np.float |
  tensor = None, where: bool | tensor = None)
op: extreme_with_indices_or_zero
with: {index_dtype: int32}
refuses: [tensor-for-axis-or-initial, bool-or-complex-to-order, empty-along-one-axis]
changes:
- release: 2.3
  summary: The indices are now int64, not int32. The CPU has no kernel for bfloat16.
  source: function/array_func.py
  with: {index_dtype: int64}
  refuses:
  - tensor-for-axis-or-initial
  - bool-or-complex-to-order-flat
  - bool-or-complex-to-order
  - bfloat16-above-rank-0
  - bfloat16-flat
  - empty-along-one-axis
- release: 2.7.1
  summary: An empty tensor with no axis is now refused, where the result was whatever was in memory.
  refuses:
    [tensor-for-axis-or-initial, bool-or-complex-to-order-flat, bool-or-complex-to-order, bfloat16-above-rank-0,
    bfloat16-flat, empty]
examples:
- ops.max(Tensor([[1, 5], [4, 2]], ms.float32), 1)
- ops.max(Tensor([[1, 5], [4, 2]], ms.float32))
