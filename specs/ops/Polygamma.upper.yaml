api: ops.Polygamma
form: class
gradient: true
like: ops.polygamma
signature: "(n: tensor, x: tensor, /)"
example: ops.Polygamma()(Tensor(2), Tensor([1, 2, 4], ms.float32))
