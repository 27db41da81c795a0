api: ops.square
mirrors: Tensor.square
