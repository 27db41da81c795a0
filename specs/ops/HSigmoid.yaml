api: ops.HSigmoid
form: class
gradient: true
like: ops.hardsigmoid
signature: "(input: tensor, /)"
example: ops.HSigmoid()(Tensor([-2, 1, 4], ms.float32))
