api: numpy.lcm
about: The least common multiple of each pair of whole numbers.
like: numpy.gcd
op: numpy_lcm
example: mnp.lcm(Tensor([12, 0, 9], ms.int32), Tensor([20, 5, 6], ms.int32))
