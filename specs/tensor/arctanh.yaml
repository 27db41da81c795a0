api: Tensor.arctanh
alias: Tensor.atanh
