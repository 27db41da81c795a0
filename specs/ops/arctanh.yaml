api: ops.arctanh
gradient: true
like: ops.atanh
signature: "(input: tensor)"
example: ops.arctanh(Tensor([-0.5, 0.25, 0.75], ms.float32))
