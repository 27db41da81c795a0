api: ops.Square
form: class
gradient: true
like: ops.square
signature: "(x: tensor, /)"
example: ops.Square()(Tensor([-0.5, 0.25, 0.75], ms.float32))
