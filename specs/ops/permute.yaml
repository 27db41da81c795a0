api: ops.permute
about: The tensor with its axes in another order.
gradient: true
like: ops.transpose
signature: "(input: tensor, axis: tuple[int])"
binder: operator
with: {axes: axis}
changes:
- {release: 2.7.1, summary: A list is accepted., signature: "(input: tensor, axis: tuple[int] | list[int])"}
examples:
- ops.permute(Tensor([[1, 2, 3], [4, 5, 6]]), (1, 0))
- ops.permute(Tensor([[1, 2, 3], [4, 5, 6]]), [1, 0])
