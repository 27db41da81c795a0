api: mint.asin
since: 2.4
gradient: true
like: ops.asin
no_kernel: all
example: mint.asin(Tensor([-0.5, 0.25, 0.75], ms.float32))
