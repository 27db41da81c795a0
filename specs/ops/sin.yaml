api: ops.sin
mirrors: Tensor.sin
