api: ops.ACos
form: class
gradient: true
like: ops.acos
signature: "(x: tensor, /)"
example: ops.ACos()(Tensor([-0.5, 0.25, 0.75], ms.float32))
