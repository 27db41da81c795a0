api: mint.arcsin
alias: mint.asin
example: mint.arcsin(Tensor([-0.5, 0.25, 0.75], ms.float32))
