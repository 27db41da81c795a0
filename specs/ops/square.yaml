api: ops.square
gradient: true
mirrors: Tensor.square
example: ops.square(Tensor([-0.5, 0.25, 0.75], ms.float32))
