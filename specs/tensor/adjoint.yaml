api: Tensor.adjoint
gradient: true
mirrors: ops.adjoint
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).adjoint()
