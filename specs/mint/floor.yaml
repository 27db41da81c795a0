api: mint.floor
since: 2.3
like: ops.floor
