api: numpy.fabs
gradient: true
alias: numpy.absolute
example: mnp.fabs(Tensor([1, -2], ms.float32))
