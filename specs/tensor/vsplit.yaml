api: Tensor.vsplit
gradient: true
mirrors: ops.vsplit
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).vsplit(2)
