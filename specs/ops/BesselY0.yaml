api: ops.BesselY0
form: class
gradient: true
like: ops.bessel_y0
signature: "(x: tensor, /)"
example: ops.BesselY0()(Tensor([2, 3, 5], ms.float32))
