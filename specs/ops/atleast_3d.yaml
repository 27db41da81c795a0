api: ops.atleast_3d
about: A tensor, or each of several, with at least three axes.
gradient: true
like: ops.atleast_1d
with: {raised_to: volume}
example: ops.atleast_3d(Tensor([1, 2, 3], ms.float32))
