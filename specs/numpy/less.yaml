api: numpy.less
about: Whether each element is less than its partner.
gradient: true
like: numpy.equal
with: {function: "'ops.less'"}
example: mnp.less(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
