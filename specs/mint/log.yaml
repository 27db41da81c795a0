api: mint.log
since: 2.3
gradient: true
like: ops.log
example: mint.log(Tensor([0.25, 1.5, 4.0], ms.float32))
