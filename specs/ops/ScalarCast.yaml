api: ops.ScalarCast
about: A Python number as the number that a dtype makes of it.
form: class
like: ops.scalar_cast
signature: "(x: number | np.int | np.float, dtype: dtype, /)"
with: {to: dtype}
example: ops.ScalarCast()(2.75, ms.int64)
