api: mint.erfc
since: 2.4
gradient: true
like: ops.erfc
example: mint.erfc(Tensor([-0.5, 0.25, 0.75], ms.float32))
