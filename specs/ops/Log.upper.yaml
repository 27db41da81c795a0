api: ops.Log
form: class
gradient: true
like: ops.log
signature: "(x: tensor, /)"
example: ops.Log()(Tensor([1, 2, 4], ms.float32))
