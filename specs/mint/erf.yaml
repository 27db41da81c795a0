api: mint.erf
since: 2.3
gradient: true
like: ops.erf
example: mint.erf(Tensor([-0.5, 0.25, 0.75], ms.float32))
