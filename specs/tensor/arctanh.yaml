api: Tensor.arctanh
gradient: true
alias: Tensor.atanh
example: Tensor([-0.5, 0.25, 0.75], ms.float32).arctanh()
