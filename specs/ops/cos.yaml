api: ops.cos
mirrors: Tensor.cos
