api: ops.Div
form: class
gradient: true
like: ops.div
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
ignore: []
about: The quotient of two operands, element by element.
example: ops.Div()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
