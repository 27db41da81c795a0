api: ops.log1p
gradient: true
mirrors: Tensor.log1p
example: ops.log1p(Tensor([0.25, 1.5, 4.0], ms.float32))
