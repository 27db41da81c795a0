api: Tensor.le
alias: Tensor.less_equal
example: Tensor([1, 2, 3], ms.float32).le(Tensor([2, 2, 2], ms.float32))
