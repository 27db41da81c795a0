api: mint.clip
since: 2.5
gradient: true
alias: mint.clamp
example: mint.clip(Tensor([1, 2, 3], ms.float32), 1.5, 2.5)
