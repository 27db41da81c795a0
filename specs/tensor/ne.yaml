api: Tensor.ne
alias: Tensor.not_equal
