api: numpy.round
gradient: true
alias: numpy.around
example: mnp.round(Tensor([0.5, 1.5], ms.float32))
