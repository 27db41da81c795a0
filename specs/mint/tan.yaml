api: mint.tan
since: 2.4
like: ops.tan
