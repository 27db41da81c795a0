api: ops.Gelu
form: class
like: ops.GeLU
example: ops.Gelu()(Tensor([-2, 1, 4], ms.float32))
