api: Tensor.ldexp
gradient: true
mirrors: ops.ldexp
example: Tensor([1, 2, 4], ms.float32).ldexp(Tensor([3, 1, 2], ms.float32))
