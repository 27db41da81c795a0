api: ops.BesselK0e
form: class
gradient: true
like: ops.bessel_k0e
signature: "(x: tensor, /)"
example: ops.BesselK0e()(Tensor([1, 2, 4], ms.float32))
