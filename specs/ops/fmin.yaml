api: ops.fmin
about: The lesser of two operands, where a number wins over a NaN.
accuracy: equal
gradient: true
signature: >-
  (input: tensor | number | np.bool | np.int | np.float, other: tensor | number | np.bool | np.int | np.float)
op: fmin
dtypes: none
no_kernel: int32 + int64 + floats - bfloat16
refuses: [two-numbers]
example: ops.fmin(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
