api: Tensor.unique_with_pad
gradient: true
mirrors: ops.unique_with_pad
example: Tensor([1, 1, 2], ms.int32).unique_with_pad(0)
