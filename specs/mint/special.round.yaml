api: mint.special.round
since: 2.4
gradient: true
like: mint.round
signature: "(input: tensor)"
example: mint.special.round(Tensor([-0.5, 0.25, 0.75], ms.float32))
