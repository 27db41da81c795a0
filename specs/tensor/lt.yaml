api: Tensor.lt
alias: Tensor.less
