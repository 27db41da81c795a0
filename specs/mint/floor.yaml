api: mint.floor
since: 2.3
gradient: true
like: ops.floor
example: mint.floor(Tensor([-1.5, 0.5, 2.25], ms.float32))
