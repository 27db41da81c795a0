api: ops.concat
gradient: true
alias: ops.cat
example: ops.concat((Tensor([1, 2, 3], ms.float32), Tensor([2, 2, 2], ms.float32)))
