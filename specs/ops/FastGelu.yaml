api: ops.FastGelu
form: class
gradient: true
like: ops.FastGeLU
example: ops.FastGelu()(Tensor([-2, 1, 4], ms.float32))
