api: mint.isfinite
since: 2.3
like: ops.isfinite
