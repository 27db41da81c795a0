api: Tensor.negative
alias: Tensor.neg
