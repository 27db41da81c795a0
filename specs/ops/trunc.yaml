api: ops.trunc
mirrors: Tensor.trunc
