api: ops.log1p
mirrors: Tensor.log1p
