api: ops.tan
mirrors: Tensor.tan
