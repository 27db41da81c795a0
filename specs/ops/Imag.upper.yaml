api: ops.Imag
form: class
like: ops.imag
signature: "(x: tensor, /)"
example: ops.Imag()(Tensor([3 - 4j, 1j], ms.complex64))
