api: ops.lcm
about: The least common multiple of each pair of integers.
overload: plain
signature: "(input: tensor | number | np.bool | np.int, other: tensor | number | np.bool | np.int)"
op: lcm
dtypes: int32 + int64
refuses: [two-numbers]
example: ops.lcm(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
