api: mint.reciprocal
since: 2.3
gradient: true
like: ops.reciprocal
example: mint.reciprocal(Tensor([-0.5, 0.25, 0.75], ms.float32))
