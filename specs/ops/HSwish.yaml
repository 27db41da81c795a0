api: ops.HSwish
form: class
gradient: true
like: ops.hardswish
signature: "(input: tensor, /)"
example: ops.HSwish()(Tensor([-2, 1, 4], ms.float32))
