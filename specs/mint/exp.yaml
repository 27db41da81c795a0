api: mint.exp
since: 2.3
gradient: true
like: ops.exp
example: mint.exp(Tensor([-0.5, 0.25, 0.75], ms.float32))
