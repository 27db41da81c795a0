api: ops.SquaredDifference
about: The square of the difference of two operands.
accuracy: ieee
form: class
gradient: true
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
op: squared_difference
dtypes: int32 + int64 + floats + complex - bfloat16
refuses: [two-numbers]
example: ops.SquaredDifference()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
