api: Tensor.divide
gradient: true
alias: Tensor.div
example: Tensor([1, 2, 3], ms.float32).divide(Tensor([2, 2, 2], ms.float32))
