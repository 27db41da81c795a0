api: mint.log2
since: 2.5
like: ops.log2
no_kernel: all
