api: mint.arcsinh
gradient: true
alias: mint.asinh
example: mint.arcsinh(Tensor([-0.5, 0.25, 0.75], ms.float32))
