api: numpy.less_equal
about: Whether each element is at most its partner.
gradient: true
like: numpy.not_equal
with: {function: "'ops.le'"}
example: mnp.less_equal(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
