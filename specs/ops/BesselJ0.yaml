api: ops.BesselJ0
form: class
gradient: true
like: ops.bessel_j0
signature: "(x: tensor, /)"
example: ops.BesselJ0()(Tensor([1, 2, 4], ms.float32))
