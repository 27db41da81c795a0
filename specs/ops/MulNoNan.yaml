api: ops.MulNoNan
about: The product, and zero where the second operand is zero.
accuracy: ieee
form: class
gradient: true
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
op: multiply_unless_by_zero
dtypes: all - bool - bfloat16
refuses: [two-numbers]
example: ops.MulNoNan()(Tensor([inf, 2, 4], ms.float32), Tensor([0, 0.5, 1], ms.float32))
