api: ops.expm1
mirrors: Tensor.expm1
