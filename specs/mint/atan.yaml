api: mint.atan
since: 2.4
gradient: true
like: ops.atan
no_kernel: all
example: mint.atan(Tensor([-0.5, 0.25, 0.75], ms.float32))
