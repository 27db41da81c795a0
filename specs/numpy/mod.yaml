api: numpy.mod
alias: numpy.remainder
example: mnp.mod(Tensor([4, -7], ms.int32), 3)
