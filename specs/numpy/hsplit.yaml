api: numpy.hsplit
about: The tensor cut along its second axis, into equal parts or at given places.
gradient: true
like: numpy.split
signature: "(x: tensor, indices_or_sections: ints)"
with: {axis: 1, least_rank: 2}
example: mnp.hsplit(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 3)
