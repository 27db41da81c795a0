api: mint.sinh
since: 2.4
like: ops.sinh
