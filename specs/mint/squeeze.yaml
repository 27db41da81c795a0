api: mint.squeeze
since: 2.5
gradient: true
like: ops.squeeze
signature: "(input: tensor, dim: int | tuple[int])"
binder: operator
changes:
- {release: 2.7.1, summary: The axes can be a list., signature: "(input: tensor, dim: ints)"}
example: mint.squeeze(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 1)
