api: mint.erfinv
since: 2.3
gradient: true
like: ops.erfinv
example: mint.erfinv(Tensor([0, 0.5, 1], ms.float32))
