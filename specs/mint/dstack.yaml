api: mint.dstack
since: 2.5
like: ops.dstack
example: mint.dstack((Tensor([1, 2, 3], ms.float32), Tensor([1, 2, 3], ms.float32)))
