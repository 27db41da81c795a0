api: Tensor.arccosh
alias: Tensor.acosh
