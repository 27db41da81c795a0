api: Tensor.fill_diagonal
about: The tensor with one value on its main diagonal.
signature: "(fill_value: float, wrap: bool = False)"
op: fill_diagonal
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).fill_diagonal(9.0)
