api: Tensor.copysign
gradient: true
mirrors: ops.copysign
example: Tensor([1, 2, 4], ms.float32).copysign(Tensor([-0.5, 0.25, 0.75], ms.float32))
