api: ops.diag
about: A tensor with each axis twice, which holds the input where both sets of coordinates agree.
signature: "(input: tensor)"
op: diag
refuses: [rank-0]
example: ops.diag(Tensor([1, 2, 3], ms.float32))
