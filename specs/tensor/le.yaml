api: Tensor.le
alias: Tensor.less_equal
