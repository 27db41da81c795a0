api: ops.ScalarCast
form: class
like: ops.scalar_cast
signature: "(x: number | np.int | np.float, dtype: dtype, /)"
with: {to: dtype}
example: ops.ScalarCast()(2.75, ms.int64)
