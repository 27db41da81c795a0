api: mint.sin
since: 2.3
like: ops.sin
