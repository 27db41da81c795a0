api: Tensor.igamma
gradient: true
mirrors: ops.igamma
example: Tensor([1, 2, 4], ms.float32).igamma(Tensor([3, 1, 2], ms.float32))
