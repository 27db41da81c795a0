api: Tensor.__neg__
alias: Tensor.neg
