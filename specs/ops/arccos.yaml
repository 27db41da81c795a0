api: ops.arccos
gradient: true
alias: ops.acos
example: ops.arccos(Tensor([-0.5, 0.25, 0.75], ms.float32))
