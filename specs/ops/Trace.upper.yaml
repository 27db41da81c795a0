api: ops.Trace
form: class
like: ops.trace
signature: "(input: tensor, /)"
example: ops.Trace()(Tensor([[1, 2], [3, 4]], ms.float32))
