api: Tensor.__rmul__
alias: Tensor.__mul__
