api: Tensor.arcsin
gradient: true
alias: Tensor.asin
example: Tensor([-0.5, 0.25, 0.75], ms.float32).arcsin()
