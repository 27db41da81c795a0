api: ops.coo_tanh
about: "`ops.tanh` of the values of a `COOTensor`, which keep their places."
like: ops.tanh
signature: "(x: coo)"
example: ops.coo_tanh(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
