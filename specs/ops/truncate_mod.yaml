api: ops.truncate_mod
about: The rest of the truncated quotient, which has the sign of the first operand.
gradient: true
signature: "(x: tensor | number | np.bool | np.int | np.float, y: tensor | number | np.bool | np.int | np.float)"
op: exact_modulo
dtypes: int8 + int32 + uint8 + floats - bfloat16
refuses: [two-numbers]
accuracy: 1 ulp + sum
example: ops.truncate_mod(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
