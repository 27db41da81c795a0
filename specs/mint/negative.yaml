api: mint.negative
gradient: true
alias: mint.neg
example: mint.negative(Tensor([-0.5, 0.25, 0.75], ms.float32))
