api: COOTensor.__neg__
about: Each stored value with the opposite sign.
mirrors: ops.coo_neg
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, -2], ms.float32), (2, 3)).__neg__()
