api: ops.fmax
about: The greater of two operands, where a number wins over a NaN.
accuracy: equal
gradient: true
signature: >-
  (input: tensor | number | np.bool | np.int | np.float, other: tensor | number | np.bool | np.int | np.float)
op: fmax
dtypes: int32 + int64 + floats - bfloat16
refuses: [two-numbers]
example: ops.fmax(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
