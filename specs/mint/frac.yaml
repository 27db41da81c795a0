api: mint.frac
since: 2.5
like: ops.frac
signature: "(input: tensor)"
no_kernel: all
errors: {dtype: RuntimeError}
