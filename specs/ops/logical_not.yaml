api: ops.logical_not
mirrors: Tensor.logical_not
