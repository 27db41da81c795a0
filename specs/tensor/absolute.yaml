api: Tensor.absolute
gradient: true
alias: Tensor.abs
example: Tensor([-0.5, 0.25, 0.75], ms.float32).absolute()
