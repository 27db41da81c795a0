api: Tensor.argmax_with_value
about: The greatest element along an axis, and its position.
accuracy: equal
gradient: true
signature: "(axis: int | np.int | tensor | None = 0, keep_dims: bool = False)"
op: extreme_by_function
with: {pick: greatest, first_at_rank_0: index}
changes:
- release: 2.2.1
  summary: A tensor of rank 0 gives its value first, as any other does, and not its index.
  source: common/tensor.py
  with: {first_at_rank_0: value}
examples:
- Tensor([[1, 5], [4, 2]], ms.float32).argmax_with_value(1)
- Tensor(1.5).argmax_with_value()
