api: ops.xdivy
about: The quotient, and zero where `x` is zero.
accuracy: ieee
gradient: true
signature: "(x: tensor | number | np.bool | np.int | np.float, y: tensor | number | np.bool | np.int | np.float)"
op: divide_unless_zero
dtypes: floats + complex - bfloat16
refuses: [two-numbers]
example: ops.xdivy(Tensor([0, 0.5, 1], ms.float32), Tensor([0, 0.5, 1], ms.float32))
