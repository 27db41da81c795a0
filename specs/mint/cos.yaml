api: mint.cos
since: 2.3
like: ops.cos
