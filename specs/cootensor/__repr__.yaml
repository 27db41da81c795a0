api: COOTensor.__repr__
about: The text that shows its shape, dtype and parts.
signature: "()"
op: sparse_repr
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, -2], ms.float32), (2, 3)).__repr__()
