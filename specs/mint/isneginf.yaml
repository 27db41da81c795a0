api: mint.isneginf
since: 2.5
like: ops.isneginf
no_kernel: all
errors: {dtype: RuntimeError}
