api: ops.BesselI1e
form: class
gradient: true
like: ops.bessel_i1e
signature: "(x: tensor, /)"
example: ops.BesselI1e()(Tensor([1, 2, 4], ms.float32))
