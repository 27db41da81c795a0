api: nn.Hardtanh
about: Each element, held between two bounds.
form: class
gradient: true
like: ops.hardtanh
init: "(min_val: int | float | bool = -1.0, max_val: int | float | bool = 1.0)"
signature: "(x: tensor)"
with: {bounds: ordered}
example: nn.Hardtanh()(Tensor([-2, 1, 4], ms.float32))
