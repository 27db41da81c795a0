api: numpy.greater_equal
about: Whether each element is at least its partner.
gradient: true
like: numpy.equal
with: {function: "'ops.ge'"}
example: mnp.greater_equal(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
