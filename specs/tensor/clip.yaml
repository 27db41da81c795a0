api: Tensor.clip
alias: Tensor.clamp
gradient: true
example: Tensor([1, 2, 3], ms.float32).clip(1.5, 2.5)
