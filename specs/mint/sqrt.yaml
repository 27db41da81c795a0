api: mint.sqrt
since: 2.3
like: ops.sqrt
signature: "(input: tensor)"
