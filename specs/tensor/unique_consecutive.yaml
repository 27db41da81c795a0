api: Tensor.unique_consecutive
gradient: true
mirrors: ops.unique_consecutive
example: Tensor([1, 1, 2, 1], ms.float32).unique_consecutive(False, True)
