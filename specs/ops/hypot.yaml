api: ops.hypot
about: The root of the sum of the squares of two operands.
accuracy: 1 ulp
gradient: true
signature: >-
  (input: tensor | number | np.bool | np.int | np.float, other: tensor | number | np.bool | np.int | np.float)
op: hypot
dtypes: float32 + float64
refuses: [two-numbers]
example: ops.hypot(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
