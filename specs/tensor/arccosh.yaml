api: Tensor.arccosh
gradient: true
alias: Tensor.acosh
example: Tensor([1.0, 1.5, 4.0], ms.float32).arccosh()
