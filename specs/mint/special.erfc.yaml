api: mint.special.erfc
since: 2.4
gradient: true
like: mint.erfc
example: mint.special.erfc(Tensor([-0.5, 0.25, 0.75], ms.float32))
