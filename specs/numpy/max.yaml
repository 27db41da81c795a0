api: numpy.max
alias: numpy.amax
example: mnp.max(Tensor([[1, 5], [4, 2]], ms.float32))
