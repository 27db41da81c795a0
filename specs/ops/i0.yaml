api: ops.i0
gradient: true
like: ops.bessel_i0
signature: "(input: tensor)"
example: ops.i0(Tensor([1, 2, 4], ms.float32))
