api: mint.permute
about: The tensor with its axes in another order.
since: 2.3
gradient: true
like: ops.transpose
signature: "(input: tensor, dims: tuple[int])"
binder: operator
with: {axes: dims}
changes:
- {release: 2.7.1, summary: A list is accepted., signature: "(input: tensor, dims: tuple[int] | list[int])"}
- {release: 2.8, summary: A list is refused again., signature: "(input: tensor, dims: tuple[int])"}
examples:
- mint.permute(Tensor([[1, 2, 3], [4, 5, 6]]), (1, 0))
- mint.permute(Tensor([[1, 2, 3], [4, 5, 6]]), [1, 0])
