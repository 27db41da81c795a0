api: mint.isinf
since: 2.5
like: ops.isinf
