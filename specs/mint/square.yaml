api: mint.square
since: 2.3
like: ops.square
