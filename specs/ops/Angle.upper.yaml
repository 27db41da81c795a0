api: ops.Angle
form: class
like: ops.angle
signature: "(x: tensor, /)"
example: ops.Angle()(Tensor([3 - 4j, 1j], ms.complex64))
