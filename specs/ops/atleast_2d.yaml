api: ops.atleast_2d
about: A tensor, or each of several, with at least two axes.
gradient: true
like: ops.atleast_1d
with: {raised_to: row}
example: ops.atleast_2d(Tensor([1, 2, 3], ms.float32))
