api: ops.BesselY1
form: class
gradient: true
like: ops.bessel_y1
signature: "(x: tensor, /)"
example: ops.BesselY1()(Tensor([1, 2, 4], ms.float32))
