api: Tensor.arcsinh
alias: Tensor.asinh
