api: ops.sqrt
gradient: true
like: Tensor.sqrt
signature: "(x: tensor)"
example: ops.sqrt(Tensor([0.25, 1.5, 4.0], ms.float32))
