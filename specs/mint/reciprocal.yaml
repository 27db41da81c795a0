api: mint.reciprocal
since: 2.3
like: ops.reciprocal
