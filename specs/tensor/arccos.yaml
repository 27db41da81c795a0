api: Tensor.arccos
alias: Tensor.acos
