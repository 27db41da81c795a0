api: mint.cos
since: 2.3
gradient: true
like: ops.cos
example: mint.cos(Tensor([-0.5, 0.25, 0.75], ms.float32))
