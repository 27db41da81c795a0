api: numpy.max
gradient: true
alias: numpy.amax
example: mnp.max(Tensor([[1, 5], [4, 2]], ms.float32))
