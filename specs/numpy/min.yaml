api: numpy.min
gradient: true
alias: numpy.amin
example: mnp.min(Tensor([[1, 5], [4, 2]], ms.float32))
