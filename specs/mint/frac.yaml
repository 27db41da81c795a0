api: mint.frac
since: 2.5
gradient: true
like: ops.frac
signature: "(input: tensor)"
no_kernel: all
errors: {dtype: RuntimeError}
example: mint.frac(Tensor([-1.5, 0.5, 2.25], ms.float32))
