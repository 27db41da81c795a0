api: Tensor.ne
alias: Tensor.not_equal
example: Tensor([1, 2, 3], ms.float32).ne(Tensor([2, 2, 2], ms.float32))
