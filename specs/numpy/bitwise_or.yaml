api: numpy.bitwise_or
about: The bits that are set in either of each pair of integers.
like: numpy.equal
with: {function: "'ops.bitwise_or'"}
dtypes: ints + bool
example: mnp.bitwise_or(Tensor([12, 5], ms.int32), Tensor([10, 3], ms.int32))
