api: mint.chunk
about: The tensor cut along an axis into a number of pieces of about equal length.
since: 2.3
gradient: true
signature: "(input: tensor, chunks: int, dim: int = 0)"
binder: operator
op: chunk
changes:
# Tried: v2.6.0 changes the inferred shapes but not the views, and the 2.6 nightly lacks it.
- release: 2.7
  after: 2.5
  summary: An axis of length 0 gives as many empty pieces as were asked for, where it used to give one.
  with: {empty_axis: as_asked}
example: mint.chunk(Tensor([1, 2, 3, 4]), 3)
