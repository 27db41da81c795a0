api: mint.log2
since: 2.5
gradient: true
like: ops.log2
no_kernel: all
example: mint.log2(Tensor([0.25, 1.5, 4.0], ms.float32))
