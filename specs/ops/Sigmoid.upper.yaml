api: ops.Sigmoid
form: class
gradient: true
like: ops.sigmoid
signature: "(input: tensor, /)"
example: ops.Sigmoid()(Tensor([0.0, 1.0]))
