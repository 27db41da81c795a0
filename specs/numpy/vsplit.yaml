api: numpy.vsplit
about: The tensor cut along its first axis, into equal parts or at given places.
gradient: true
like: numpy.split
signature: "(x: tensor, indices_or_sections: ints)"
with: {axis: 0, least_rank: 1}
example: mnp.vsplit(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 2)
