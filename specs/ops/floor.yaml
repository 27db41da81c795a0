api: ops.floor
mirrors: Tensor.floor
