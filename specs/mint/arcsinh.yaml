api: mint.arcsinh
alias: mint.asinh
