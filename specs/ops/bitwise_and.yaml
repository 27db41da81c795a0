api: ops.bitwise_and
about: The bits that are set in both operands.
overload: plain
signature: "(input: tensor | number | np.bool | np.int, other: tensor | number | np.bool | np.int)"
op: bitwise
with: {connective: and}
dtypes: ints + bool
refuses: [two-numbers]
examples:
- ops.bitwise_and(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- ops.bitwise_and(Tensor([7, -3], ms.int32), 2)
