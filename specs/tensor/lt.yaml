api: Tensor.lt
alias: Tensor.less
example: Tensor([1, 2, 3], ms.float32).lt(Tensor([2, 2, 2], ms.float32))
