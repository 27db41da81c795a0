api: mint.special.log1p
since: 2.4
gradient: true
like: mint.log1p
example: mint.special.log1p(Tensor([-0.5, 0.25, 0.75], ms.float32))
