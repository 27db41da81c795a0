api: ops.exp
mirrors: Tensor.exp
