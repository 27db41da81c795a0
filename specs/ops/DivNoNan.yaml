api: ops.DivNoNan
about: The quotient, and zero where the divisor is zero.
accuracy: ieee
form: class
gradient: true
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
op: divide_unless_by_zero
dtypes: floats + complex - bfloat16
refuses: [two-numbers]
example: ops.DivNoNan()(Tensor([1, 2, 4], ms.float32), Tensor([0, 0.5, 1], ms.float32))
