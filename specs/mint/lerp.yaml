api: mint.lerp
since: 2.5
gradient: true
like: ops.lerp
binder: operator
example: mint.lerp(Tensor([1, 2, 3], ms.float32), Tensor([2, 2, 2], ms.float32), 0.5)
