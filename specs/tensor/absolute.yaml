api: Tensor.absolute
alias: Tensor.abs
