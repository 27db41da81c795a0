api: mint.asinh
since: 2.4
gradient: true
like: ops.asinh
no_kernel: all
example: mint.asinh(Tensor([-0.5, 0.25, 0.75], ms.float32))
