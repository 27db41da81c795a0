api: ops.abs
mirrors: Tensor.abs
