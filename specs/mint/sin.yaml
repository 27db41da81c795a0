api: mint.sin
since: 2.3
gradient: true
like: ops.sin
example: mint.sin(Tensor([-0.5, 0.25, 0.75], ms.float32))
