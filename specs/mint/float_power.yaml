api: mint.float_power
since: 2.5
like: ops.float_power
signature: "(input: tensor | number, exponent: tensor | number)"
dtypes: real + bool
requires: {y: real + bool}
refuses: [two-numbers]
about: Each element to the power of `exponent`, in double precision.
op: power
cast: {all: float64}
example: mint.float_power(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
