api: ops.Rsqrt
form: class
gradient: true
like: ops.rsqrt
signature: "(x: tensor, /)"
example: ops.Rsqrt()(Tensor([1, 2, 4], ms.float32))
