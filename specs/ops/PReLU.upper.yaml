api: ops.PReLU
form: class
gradient: true
like: ops.prelu
signature: "(input: tensor, weight: tensor, /)"
example: ops.PReLU()(Tensor([[-2, 1], [4, 3]], ms.float32), Tensor([3], ms.float32))
