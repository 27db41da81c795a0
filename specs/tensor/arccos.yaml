api: Tensor.arccos
gradient: true
alias: Tensor.acos
example: Tensor([-0.5, 0.25, 0.75], ms.float32).arccos()
