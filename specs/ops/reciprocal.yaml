api: ops.reciprocal
mirrors: Tensor.reciprocal
