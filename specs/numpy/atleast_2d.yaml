api: numpy.atleast_2d
about: Each tensor with at least two axes.
gradient: true
like: numpy.atleast_1d
with: {rank: 2}
example: mnp.atleast_2d(Tensor([1, 2, 4], ms.float32))
