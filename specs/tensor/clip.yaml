api: Tensor.clip
alias: Tensor.clamp
