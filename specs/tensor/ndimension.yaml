api: Tensor.ndimension
alias: Tensor.dim
