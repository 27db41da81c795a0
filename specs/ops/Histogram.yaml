api: ops.Histogram
form: class
gradient: true
like: ops.histc
init: "(bins: int = 100, min: float = 0.0, max: float = 0.0)"
signature: "(x: tensor, /)"
example: ops.Histogram(3)(Tensor([1, 2, 4], ms.float32))
