api: mint.exp
since: 2.3
like: ops.exp
