api: ops.erfc
gradient: true
mirrors: Tensor.erfc
example: ops.erfc(Tensor([-0.5, 0.25, 0.75], ms.float32))
