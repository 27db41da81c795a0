api: mint.atanh
since: 2.4
gradient: true
like: ops.atanh
example: mint.atanh(Tensor([-0.5, 0.25, 0.75], ms.float32))
