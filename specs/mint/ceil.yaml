api: mint.ceil
since: 2.3
gradient: true
like: ops.ceil
example: mint.ceil(Tensor([-1.5, 0.5, 2.25], ms.float32))
