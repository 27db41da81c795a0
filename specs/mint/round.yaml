api: mint.round
since: 2.4
like: ops.round
