api: ops.ReLU6
form: class
gradient: true
like: ops.relu6
signature: "(x: tensor, /)"
example: ops.ReLU6()(Tensor([-2, 1, 4], ms.float32))
