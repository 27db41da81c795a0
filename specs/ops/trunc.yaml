api: ops.trunc
gradient: true
mirrors: Tensor.trunc
example: ops.trunc(Tensor([-1.5, 0.5, 2.25], ms.float32))
