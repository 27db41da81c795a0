api: ops.BesselK1e
form: class
gradient: true
like: ops.bessel_k1e
signature: "(x: tensor, /)"
example: ops.BesselK1e()(Tensor([1, 2, 4], ms.float32))
