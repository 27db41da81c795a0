api: ops.Lstsq
form: class
gradient: true
like: ops.lstsq
init: "(fast: bool = True, l2_regularizer: float | np.float = 0.0)"
signature: "(x: tensor, a: tensor, /)"
ignore: [fast, l2_regularizer]
example: ops.Lstsq()(Tensor([[4, 1], [2, 3]], ms.float32), Tensor([[1], [2]], ms.float32))
