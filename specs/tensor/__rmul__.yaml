api: Tensor.__rmul__
gradient: true
alias: Tensor.__mul__
example: 2 * Tensor([-0.5, 0.25, 0.75], ms.float32)
