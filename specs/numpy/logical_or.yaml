api: numpy.logical_or
about: Whether either element of each pair is true.
gradient: true
like: numpy.equal
with: {function: "'ops.logical_or'"}
example: mnp.logical_or(Tensor([1, 1, 0], ms.bool_), Tensor([1, 0, 0], ms.bool_))
