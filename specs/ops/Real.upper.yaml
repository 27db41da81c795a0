api: ops.Real
form: class
like: ops.real
signature: "(x: tensor, /)"
example: ops.Real()(Tensor([3 - 4j, 1j], ms.complex64))
