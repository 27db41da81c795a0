api: Tensor.mvlgamma
gradient: true
mirrors: ops.mvlgamma
example: Tensor([1, 2, 4], ms.float32).mvlgamma(2)
