api: Tensor.arctan
alias: Tensor.atan
