api: Tensor.float_power
like: ops.float_power
signature: "(other: tensor | number | np.int | np.float)"
changes:
- release: 2.5
  summary: It refuses complex operands and NumPy scalars, and a float passes through float32.
  signature: "(other: tensor | number)"
  op: power
  dtypes: real + bool
  requires: {y: real + bool}
  cast: {all: float64}
example: Tensor([1, 2, 4], ms.float32).float_power(2)
