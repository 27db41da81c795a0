api: mint.arccos
gradient: true
alias: mint.acos
example: mint.arccos(Tensor([-0.5, 0.25, 0.75], ms.float32))
