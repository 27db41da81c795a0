api: ops.erf
mirrors: Tensor.erf
