api: numpy.ix_
gradient: true
about: Some vectors, each along an axis of its own, so that together they index a block.
signature: "(*args: tensor)"
op: numpy_ix
promote: none
example: mnp.ix_(Tensor([0, 1], ms.int32), Tensor([2, 4], ms.int32))
