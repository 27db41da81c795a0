api: mint.log1p
since: 2.4
gradient: true
like: ops.log1p
example: mint.log1p(Tensor([0.25, 1.5, 4.0], ms.float32))
