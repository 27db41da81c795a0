api: numpy.abs
gradient: true
alias: numpy.absolute
example: mnp.abs(Tensor([1, -2], ms.int32))
