api: ops.ReLU
form: class
gradient: true
like: ops.relu
signature: "(input: tensor, /)"
example: ops.ReLU()(Tensor([-2, 1, 4], ms.float32))
