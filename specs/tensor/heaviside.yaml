api: Tensor.heaviside
gradient: true
mirrors: ops.heaviside
example: Tensor([0, 0.5, 1], ms.float32).heaviside(Tensor([3, 1, 2], ms.float32))
