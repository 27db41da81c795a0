api: ops.Expand
form: class
gradient: true
like: ops.expand
signature: "(x: tensor, shape: tensor, /)"
example: ops.Expand()(Tensor([1, 2, 3], ms.float32), Tensor([2, -1]))
