api: Tensor.divide
alias: Tensor.div
