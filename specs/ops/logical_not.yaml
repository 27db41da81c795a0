api: ops.logical_not
mirrors: Tensor.logical_not
example: ops.logical_not(Tensor([True, False]))
