api: mint.searchsorted
since: 2.3
like: ops.searchsorted
example: mint.searchsorted(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
