api: mint.erfc
since: 2.4
like: ops.erfc
