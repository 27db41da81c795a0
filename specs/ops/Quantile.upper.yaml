api: ops.Quantile
form: class
gradient: true
like: ops.quantile
init: "(dim: int = None, keep_dims: bool = False, ignore_nan: bool = False)"
signature: "(input: tensor, q: float | tensor, /)"
example: ops.Quantile()(Tensor([[1, 5], [4, 2]], ms.float32), 0.5)
