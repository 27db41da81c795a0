api: mint.sinc
since: 2.4
like: ops.sinc
