api: mint.rsqrt
since: 2.3
like: ops.rsqrt
