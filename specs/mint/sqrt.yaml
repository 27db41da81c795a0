api: mint.sqrt
since: 2.3
gradient: true
like: ops.sqrt
signature: "(input: tensor)"
example: mint.sqrt(Tensor([0.25, 1.5, 4.0], ms.float32))
