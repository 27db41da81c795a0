api: numpy.true_divide
gradient: true
alias: numpy.divide
example: mnp.true_divide(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
