api: mint.ceil
since: 2.3
like: ops.ceil
