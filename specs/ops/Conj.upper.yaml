api: ops.Conj
form: class
gradient: true
like: ops.conj
signature: "(x: tensor, /)"
example: ops.Conj()(Tensor([3 - 4j, 1j], ms.complex64))
