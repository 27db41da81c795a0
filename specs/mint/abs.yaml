api: mint.abs
since: 2.3
like: ops.abs
