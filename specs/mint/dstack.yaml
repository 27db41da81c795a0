api: mint.dstack
since: 2.5
gradient: true
like: ops.dstack
example: mint.dstack((Tensor([1, 2, 3], ms.float32), Tensor([1, 2, 3], ms.float32)))
