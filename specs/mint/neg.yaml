api: mint.neg
since: 2.3
like: ops.neg
