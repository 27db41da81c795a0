api: ops.isreal
about: Whether each element has no imaginary part.
signature: "(input: tensor)"
op: isreal
example: ops.isreal(Tensor([1, 2, 4], ms.float32))
