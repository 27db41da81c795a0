api: numpy.bitwise_xor
about: The bits that are set in just one of each pair of integers.
like: numpy.equal
with: {function: "'ops.bitwise_xor'"}
dtypes: ints + bool
example: mnp.bitwise_xor(Tensor([12, 5], ms.int32), Tensor([10, 3], ms.int32))
