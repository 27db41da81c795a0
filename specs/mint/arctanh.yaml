api: mint.arctanh
gradient: true
alias: mint.atanh
example: mint.arctanh(Tensor([-0.5, 0.25, 0.75], ms.float32))
