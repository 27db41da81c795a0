api: mint.nn.Tanh
form: class
since: 2.5
gradient: true
like: ops.tanh
signature: "(input: tensor)"
example: mint.nn.Tanh()(Tensor([-2, 1, 4], ms.float32))
