api: numpy.atleast_3d
about: Each tensor with at least three axes.
gradient: true
like: numpy.atleast_1d
with: {rank: 3}
example: mnp.atleast_3d(Tensor([1, 2, 4], ms.float32))
