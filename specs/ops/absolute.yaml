api: ops.absolute
gradient: true
alias: ops.abs
example: ops.absolute(Tensor([-0.5, 0.25, 0.75], ms.float32))
