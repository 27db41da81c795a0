api: ops.arcsin
gradient: true
like: ops.asin
signature: "(x: tensor)"
example: ops.arcsin(Tensor([-0.5, 0.25, 0.75], ms.float32))
