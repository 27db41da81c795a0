api: ops.Mod
about: The rest of the truncated quotient, which has the sign of the first operand.
accuracy: equal
form: class
gradient: true
signature: >-
  (x: tensor | number | np.bool | np.int | np.float,
  y: tensor | number | np.bool | np.int | np.float, /)
op: truncate_modulo
dtypes: signed + uint8 + floats - bfloat16
refuses: [two-numbers]
example: ops.Mod()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
