api: ops.diagflat
about: A square matrix with all the elements on one diagonal, and zeros elsewhere.
signature: "(input: tensor, offset: int | bool = 0)"
op: diagflat
example: ops.diagflat(Tensor([4, 5], ms.float32), 1)
