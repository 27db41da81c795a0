api: ops.isinf
mirrors: Tensor.isinf
