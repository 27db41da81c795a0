api: mint.log
since: 2.3
like: ops.log
