api: mint.neg
since: 2.3
gradient: true
like: ops.neg
example: mint.neg(Tensor([-0.5, 0.25, 0.75], ms.float32))
