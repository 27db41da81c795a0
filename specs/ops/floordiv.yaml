api: ops.floordiv
gradient: true
alias: ops.tensor_floordiv
example: ops.floordiv(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
