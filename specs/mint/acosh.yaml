api: mint.acosh
since: 2.4
gradient: true
like: ops.acosh
no_kernel: all
example: mint.acosh(Tensor([1.0, 1.5, 4.0], ms.float32))
