api: mint.square
since: 2.3
gradient: true
like: ops.square
example: mint.square(Tensor([-0.5, 0.25, 0.75], ms.float32))
