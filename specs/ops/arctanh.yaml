api: ops.arctanh
like: ops.atanh
signature: "(input: tensor)"
