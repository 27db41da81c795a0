api: mint.cross
since: 2.4
gradient: true
like: ops.cross
example: mint.cross(Tensor([1, 2, 3], ms.float32), Tensor([3, 1, 2], ms.float32))
