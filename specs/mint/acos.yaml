api: mint.acos
since: 2.4
gradient: true
like: ops.acos
no_kernel: all
example: mint.acos(Tensor([0.25, 0.5, 1.0], ms.float32))
