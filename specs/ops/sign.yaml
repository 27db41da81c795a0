api: ops.sign
gradient: true
mirrors: Tensor.sign
example: ops.sign(Tensor([-0.5, 0.25, 0.75], ms.float32))
