api: mint.special.exp2
since: 2.5
gradient: true
like: mint.exp2
example: mint.special.exp2(Tensor([-0.5, 0.25, 0.75], ms.float32))
