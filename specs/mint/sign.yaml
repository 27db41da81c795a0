api: mint.sign
since: 2.4
like: ops.sign
