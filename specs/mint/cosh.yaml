api: mint.cosh
since: 2.4
like: ops.cosh
