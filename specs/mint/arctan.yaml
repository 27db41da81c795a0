api: mint.arctan
gradient: true
alias: mint.atan
example: mint.arctan(Tensor([-0.5, 0.25, 0.75], ms.float32))
