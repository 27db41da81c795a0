api: mint.tril
about: Matrices with zeros above a diagonal.
since: 2.4
summary: The function is new.
gradient: true
signature: "(input: tensor, diagonal: int | tensor = 0)"
binder: operator
op: triangle
no_kernel: all
errors: {rank: RuntimeError}
changes:
- {release: 2.7.1, summary: A tensor with fewer than two axes now raises ValueError., errors: {rank: ValueError}}
example: mint.tril(Tensor([[1, 2, 3], [4, 5, 6]]))
