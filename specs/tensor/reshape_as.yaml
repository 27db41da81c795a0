api: Tensor.reshape_as
alias: Tensor.view_as
