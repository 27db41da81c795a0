api: ops.csr_square
about: "`ops.square` of the values of a `CSRTensor`, which keep their places."
like: ops.square
signature: "(x: csr)"
example: ops.csr_square(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
