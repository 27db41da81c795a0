api: ops.BesselI1
form: class
gradient: true
like: ops.bessel_i1
signature: "(x: tensor, /)"
example: ops.BesselI1()(Tensor([1, 2, 4], ms.float32))
