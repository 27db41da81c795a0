api: ops.FillDiagonal
form: class
gradient: true
like: Tensor.fill_diagonal
init: "(fill_value: float, wrap: bool = False)"
signature: "(input_x: tensor, /)"
example: ops.FillDiagonal(9.0)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
