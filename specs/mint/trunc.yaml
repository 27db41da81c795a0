api: mint.trunc
since: 2.4
like: ops.trunc
