api: mint.fix
gradient: true
alias: mint.trunc
example: mint.fix(Tensor([-1.5, 0.5, 2.25], ms.float32))
