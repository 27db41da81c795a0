api: numpy.logical_and
about: Whether both elements of each pair are true.
gradient: true
like: numpy.equal
with: {function: "'ops.logical_and'"}
example: mnp.logical_and(Tensor([1, 1, 0], ms.bool_), Tensor([1, 0, 0], ms.bool_))
