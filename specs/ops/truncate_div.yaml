api: ops.truncate_div
about: The quotient of two operands, truncated towards zero.
gradient: true
signature: "(x: tensor | number | np.bool | np.int | np.float, y: tensor | number | np.bool | np.int | np.float)"
dtypes: real - bfloat16
refuses: [two-numbers]
op: truncate_divide
example: ops.truncate_div(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
