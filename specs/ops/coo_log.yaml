api: ops.coo_log
about: "`ops.log` of the values of a `COOTensor`, which keep their places."
like: ops.log
signature: "(x: coo)"
example: ops.coo_log(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1.0, 2.0], ms.float32), (2, 3)))
