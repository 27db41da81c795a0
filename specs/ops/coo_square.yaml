api: ops.coo_square
about: "`ops.square` of the values of a `COOTensor`, which keep their places."
like: ops.square
signature: "(x: coo)"
example: ops.coo_square(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
