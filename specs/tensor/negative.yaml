api: Tensor.negative
gradient: true
alias: Tensor.neg
example: Tensor([-0.5, 0.25, 0.75], ms.float32).negative()
