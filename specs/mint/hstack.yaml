api: mint.hstack
since: 2.6
gradient: true
like: ops.hstack
example: mint.hstack((Tensor([1, 2, 3], ms.float32), Tensor([4, 5], ms.float32)))
