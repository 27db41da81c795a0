api: ops.FastGeLU
form: class
gradient: true
like: ops.fast_gelu
signature: "(x: tensor, /)"
example: ops.FastGeLU()(Tensor([-2, 1, 4], ms.float32))
