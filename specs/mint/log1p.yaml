api: mint.log1p
since: 2.4
like: ops.log1p
