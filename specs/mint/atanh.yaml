api: mint.atanh
since: 2.4
like: ops.atanh
