api: mint.log10
since: 2.5
like: ops.log10
no_kernel: all
