api: mint.acosh
since: 2.4
like: ops.acosh
no_kernel: all
