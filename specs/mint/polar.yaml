api: mint.polar
since: 2.5
like: ops.polar
example: mint.polar(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
