api: ops.sign
mirrors: Tensor.sign
