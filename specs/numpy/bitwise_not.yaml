api: numpy.bitwise_not
alias: numpy.invert
example: mnp.bitwise_not(Tensor([13], ms.int32))
