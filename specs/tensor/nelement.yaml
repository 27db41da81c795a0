api: Tensor.nelement
alias: Tensor.numel
