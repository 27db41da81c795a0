api: ops.BesselK0
form: class
gradient: true
like: ops.bessel_k0
signature: "(x: tensor, /)"
example: ops.BesselK0()(Tensor([1, 2, 4], ms.float32))
