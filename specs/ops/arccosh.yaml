api: ops.arccosh
gradient: true
alias: ops.acosh
example: ops.arccosh(Tensor([1.0, 1.5, 4.0], ms.float32))
