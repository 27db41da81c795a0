api: mint.tan
since: 2.4
gradient: true
like: ops.tan
example: mint.tan(Tensor([-0.5, 0.25, 0.75], ms.float32))
