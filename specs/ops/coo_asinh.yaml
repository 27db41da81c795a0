api: ops.coo_asinh
about: "`ops.asinh` of the values of a `COOTensor`, which keep their places."
like: ops.asinh
signature: "(x: coo)"
example: ops.coo_asinh(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
