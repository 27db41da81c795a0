api: nn.LGamma
form: class
gradient: true
like: ops.lgamma
signature: "(x: tensor)"
dtypes: float16 + float32
example: nn.LGamma()(Tensor([1.5, 2.5, 4], ms.float32))
