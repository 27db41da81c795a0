api: Tensor.arcsinh
gradient: true
alias: Tensor.asinh
example: Tensor([-0.5, 0.25, 0.75], ms.float32).arcsinh()
