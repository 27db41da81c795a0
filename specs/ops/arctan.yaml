api: ops.arctan
gradient: true
alias: ops.atan
example: ops.arctan(Tensor([-0.5, 0.25, 0.75], ms.float32))
