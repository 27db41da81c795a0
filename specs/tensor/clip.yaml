api: Tensor.clip
alias: Tensor.clamp
gradient: true
