api: numpy.fliplr
about: The elements in reverse order along the second axis.
gradient: true
like: numpy.flip
signature: "(m: tensor)"
with: {axis: 1}
example: mnp.fliplr(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
