api: numpy.bitwise_and
about: The bits that are set in both of each pair of integers.
like: numpy.equal
with: {function: "'ops.bitwise_and'"}
dtypes: ints + bool
example: mnp.bitwise_and(Tensor([12, 5], ms.int32), Tensor([10, 3], ms.int32))
