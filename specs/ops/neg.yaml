api: ops.neg
mirrors: Tensor.neg
