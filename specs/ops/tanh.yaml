api: ops.tanh
mirrors: Tensor.tanh
