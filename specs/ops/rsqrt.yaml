api: ops.rsqrt
mirrors: Tensor.rsqrt
