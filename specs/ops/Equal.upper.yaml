api: ops.Equal
form: class
like: ops.equal
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
changes:
- release: 2.9
  summary: A number cannot come first.
  update: {plain: {signature: "(x: tensor, y: tensor | number, /)", binder: operator}}
example: ops.Equal()(2, Tensor([1, 2, 4], ms.float32))
