api: mint.asin
since: 2.4
like: ops.asin
no_kernel: all
