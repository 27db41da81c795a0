api: Tensor.igammac
gradient: true
mirrors: ops.igammac
example: Tensor([1, 2, 4], ms.float32).igammac(Tensor([3, 1, 2], ms.float32))
