api: numpy.dsplit
about: The tensor cut along its third axis, into equal parts or at given places.
gradient: true
like: numpy.split
signature: "(x: tensor, indices_or_sections: ints)"
with: {axis: 2, least_rank: 3}
example: mnp.dsplit(Tensor([[[1, 2]]], ms.float32), 2)
