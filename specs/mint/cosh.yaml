api: mint.cosh
since: 2.4
gradient: true
like: ops.cosh
example: mint.cosh(Tensor([-0.5, 0.25, 0.75], ms.float32))
