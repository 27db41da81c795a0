api: ops.coo_relu6
about: "`ops.relu6` of the values of a `COOTensor`, which keep their places."
like: ops.relu6
signature: "(x: coo)"
example: ops.coo_relu6(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
