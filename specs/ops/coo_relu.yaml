api: ops.coo_relu
about: "`ops.relu` of the values of a `COOTensor`, which keep their places."
like: ops.relu
signature: "(x: coo)"
example: ops.coo_relu(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
