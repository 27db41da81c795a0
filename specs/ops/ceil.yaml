api: ops.ceil
mirrors: Tensor.ceil
