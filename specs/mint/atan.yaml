api: mint.atan
since: 2.4
like: ops.atan
no_kernel: all
