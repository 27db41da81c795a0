api: nn.DiGamma
form: class
gradient: true
like: ops.digamma
signature: "(x: tensor)"
dtypes: float16 + float32
refuses: []
example: nn.DiGamma()(Tensor([1.5, 2.5, 4], ms.float32))
