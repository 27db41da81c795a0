api: ops.BesselK1
form: class
gradient: true
like: ops.bessel_k1
signature: "(x: tensor, /)"
example: ops.BesselK1()(Tensor([1, 2, 4], ms.float32))
