api: ops.neg
gradient: true
mirrors: Tensor.neg
example: ops.neg(Tensor([-0.5, 0.25, 0.75], ms.float32))
