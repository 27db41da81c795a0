api: ops.csr_softsign
about: "`ops.softsign` of the values of a `CSRTensor`, which keep their places."
like: ops.softsign
signature: "(x: csr)"
example: ops.csr_softsign(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
