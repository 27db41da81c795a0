api: Tensor.arctan2
alias: Tensor.atan2
