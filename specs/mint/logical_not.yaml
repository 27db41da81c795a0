api: mint.logical_not
since: 2.3
like: ops.logical_not
