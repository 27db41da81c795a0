api: ops.tanh
gradient: true
mirrors: Tensor.tanh
example: ops.tanh(Tensor([-0.5, 0.25, 0.75], ms.float32))
