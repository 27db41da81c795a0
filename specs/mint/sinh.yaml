api: mint.sinh
since: 2.4
gradient: true
like: ops.sinh
example: mint.sinh(Tensor([-0.5, 0.25, 0.75], ms.float32))
