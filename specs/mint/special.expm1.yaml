api: mint.special.expm1
since: 2.4
gradient: true
like: mint.expm1
example: mint.special.expm1(Tensor([-0.5, 0.25, 0.75], ms.float32))
