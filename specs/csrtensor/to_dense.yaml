api: CSRTensor.to_dense
about: The dense matrix that it stands for.
mirrors: ops.csr_to_dense
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, 2], ms.float32), (2, 3)).to_dense()
