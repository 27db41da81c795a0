api: mint.nn.Sigmoid
form: class
since: 2.6
gradient: true
like: ops.sigmoid
signature: "(input: tensor)"
example: mint.nn.Sigmoid()(Tensor([-2, 1, 4], ms.float32))
