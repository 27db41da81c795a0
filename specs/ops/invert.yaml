api: ops.invert
about: Each integer with every bit flipped.
signature: "(x: tensor)"
op: bitwise_not
dtypes: ints
example: ops.invert(Tensor([7, 3, 2], ms.int32))
