api: mint.erf
since: 2.3
like: ops.erf
