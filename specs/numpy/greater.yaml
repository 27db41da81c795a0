api: numpy.greater
about: Whether each element is greater than its partner.
gradient: true
like: numpy.equal
with: {function: "'ops.greater'"}
example: mnp.greater(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
