api: ops.float_power
about: Each element to the power of `exponent`, in double precision.
accuracy: 2 ulp
signature: "(input: tensor | number | np.int | np.float, exponent: tensor | number | np.int | np.float)"
op: power_in_double
promote: none
refuses: [two-numbers]
example: ops.float_power(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
