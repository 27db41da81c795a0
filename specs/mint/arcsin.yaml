api: mint.arcsin
since: 2.4
gradient: true
like: mint.asin
signature: "(x: tensor)"
example: mint.arcsin(Tensor([-0.5, 0.25, 0.75], ms.float32))
