api: ops.Real
form: class
gradient: true
like: ops.real
signature: "(x: tensor, /)"
example: ops.Real()(Tensor([3 - 4j, 1j], ms.complex64))
