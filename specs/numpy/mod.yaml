api: numpy.mod
gradient: true
alias: numpy.remainder
example: mnp.mod(Tensor([4, -7], ms.int32), 3)
