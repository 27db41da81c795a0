api: mint.isneginf
since: 2.5
like: ops.isneginf
no_kernel: all
errors: {dtype: RuntimeError}
example: mint.isneginf(Tensor([1.0, inf, -inf, nan], ms.float32))
