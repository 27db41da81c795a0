api: mint.asinh
since: 2.4
like: ops.asinh
no_kernel: all
