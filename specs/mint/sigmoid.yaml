api: mint.sigmoid
since: 2.3
like: ops.sigmoid
