api: mint.exp2
about: 2 to the power of each element.
since: 2.5
gradient: true
like: ops.exp2
no_kernel: all
example: mint.exp2(Tensor([-0.5, 0.25, 0.75], ms.float32))
