api: mint.tanh
since: 2.3
like: ops.tanh
