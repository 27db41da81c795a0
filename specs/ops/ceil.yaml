api: ops.ceil
gradient: true
mirrors: Tensor.ceil
example: ops.ceil(Tensor([-1.5, 0.5, 2.25], ms.float32))
