api: ops.BesselI0e
form: class
gradient: true
like: ops.bessel_i0e
signature: "(x: tensor, /)"
example: ops.BesselI0e()(Tensor([1, 2, 4], ms.float32))
