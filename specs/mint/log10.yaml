api: mint.log10
since: 2.5
gradient: true
like: ops.log10
no_kernel: all
example: mint.log10(Tensor([0.25, 1.5, 4.0], ms.float32))
