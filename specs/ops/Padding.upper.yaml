api: ops.Padding
form: class
gradient: true
like: ops.padding
init: "(pad_dim_size: int = 8)"
signature: "(x: tensor, /)"
example: ops.Padding(3)(Tensor([[1], [2]], ms.float32))
