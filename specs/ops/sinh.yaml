api: ops.sinh
mirrors: Tensor.sinh
