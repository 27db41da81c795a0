api: ops.ReLU
form: class
like: ops.relu
signature: "(input: tensor, /)"
example: ops.ReLU()(Tensor([-2, 1, 4], ms.float32))
