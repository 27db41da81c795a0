api: Tensor.arctan
gradient: true
alias: Tensor.atan
example: Tensor([-0.5, 0.25, 0.75], ms.float32).arctan()
