api: numpy.atleast_1d
about: Each tensor with at least one axis.
gradient: true
signature: "(*arys: tensor)"
op: numpy_at_least
with: {rank: 1}
promote: none
example: mnp.atleast_1d(Tensor(3, ms.float32))
