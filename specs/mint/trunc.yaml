api: mint.trunc
since: 2.4
gradient: true
like: ops.trunc
example: mint.trunc(Tensor([-1.5, 0.5, 2.25], ms.float32))
