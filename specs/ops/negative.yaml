api: ops.negative
gradient: true
alias: ops.neg
example: ops.negative(Tensor([-0.5, 0.25, 0.75], ms.float32))
