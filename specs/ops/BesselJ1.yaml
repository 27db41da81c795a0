api: ops.BesselJ1
form: class
gradient: true
like: ops.bessel_j1
signature: "(x: tensor, /)"
example: ops.BesselJ1()(Tensor([1, 2, 4], ms.float32))
