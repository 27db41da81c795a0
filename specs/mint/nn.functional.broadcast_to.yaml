api: mint.nn.functional.broadcast_to
since: 2.5
gradient: true
like: ops.broadcast_to
example: mint.nn.functional.broadcast_to(Tensor([1, 2, 3], ms.float32), (2, 3))
