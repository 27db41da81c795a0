api: ops.sigmoid
mirrors: Tensor.sigmoid
