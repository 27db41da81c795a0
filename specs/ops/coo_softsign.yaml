api: ops.coo_softsign
about: "`ops.softsign` of the values of a `COOTensor`, which keep their places."
like: ops.softsign
signature: "(x: coo)"
example: ops.coo_softsign(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
