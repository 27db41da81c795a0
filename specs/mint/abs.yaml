api: mint.abs
since: 2.3
gradient: true
like: ops.abs
example: mint.abs(Tensor([-0.5, 0.25, 0.75], ms.float32))
