api: mint.expm1
since: 2.4
gradient: true
like: ops.expm1
example: mint.expm1(Tensor([-0.5, 0.25, 0.75], ms.float32))
