api: ops.BesselI0
form: class
gradient: true
like: ops.bessel_i0
signature: "(x: tensor, /)"
example: ops.BesselI0()(Tensor([1, 2, 4], ms.float32))
