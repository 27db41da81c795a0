api: Tensor.fill_diagonal_
about: The in-place form of `fill_diagonal`.
since: 2.6
signature: "(fill_value: number, wrap: bool = False)"
binder: parser
op: fill_diagonal
in_place: true
no_kernel: all
errors: {no_kernel: ValueError}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).fill_diagonal_(9.0)
