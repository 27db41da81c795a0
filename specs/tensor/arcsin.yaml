api: Tensor.arcsin
alias: Tensor.asin
