api: ops.upsample
gradient: true
alias: ops.interpolate
example: ops.upsample(Tensor([[[1, 2]]], ms.float32), 4)
