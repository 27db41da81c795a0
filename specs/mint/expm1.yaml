api: mint.expm1
since: 2.4
like: ops.expm1
