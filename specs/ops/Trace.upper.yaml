api: ops.Trace
form: class
gradient: true
like: ops.trace
signature: "(input: tensor, /)"
example: ops.Trace()(Tensor([[1, 2], [3, 4]], ms.float32))
