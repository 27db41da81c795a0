api: ops.log
mirrors: Tensor.log
