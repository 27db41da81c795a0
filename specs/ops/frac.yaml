api: ops.frac
gradient: true
like: Tensor.frac
signature: "(x: tensor)"
example: ops.frac(Tensor([-1.5, 0.5, 2.25], ms.float32))
