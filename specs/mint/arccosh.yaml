api: mint.arccosh
gradient: true
alias: mint.acosh
example: mint.arccosh(Tensor([1.0, 1.5, 4.0], ms.float32))
