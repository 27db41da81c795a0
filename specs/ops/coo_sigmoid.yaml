api: ops.coo_sigmoid
about: "`ops.sigmoid` of the values of a `COOTensor`, which keep their places."
like: ops.sigmoid
signature: "(x: coo)"
example: ops.coo_sigmoid(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
