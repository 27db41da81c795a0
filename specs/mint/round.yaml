api: mint.round
since: 2.4
gradient: true
like: ops.round
example: mint.round(Tensor([-1.5, 0.5, 2.25], ms.float32))
