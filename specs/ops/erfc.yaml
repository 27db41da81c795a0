api: ops.erfc
mirrors: Tensor.erfc
