api: ops.Imag
form: class
gradient: true
like: ops.imag
signature: "(x: tensor, /)"
example: ops.Imag()(Tensor([3 - 4j, 1j], ms.complex64))
