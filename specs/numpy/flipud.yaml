api: numpy.flipud
about: The elements in reverse order along the first axis.
gradient: true
like: numpy.flip
signature: "(m: tensor)"
with: {axis: 0}
example: mnp.flipud(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
