api: CSRTensor.__neg__
about: Each stored value with the opposite sign.
mirrors: ops.csr_neg
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).__neg__()
