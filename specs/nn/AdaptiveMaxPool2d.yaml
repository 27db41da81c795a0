api: nn.AdaptiveMaxPool2d
form: class
gradient: true
like: ops.adaptive_max_pool2d
init: "(output_size: int | tuple[int | np.int | None], return_indices: bool = False)"
signature: "(input: tensor)"
no_kernel: none
changes:
- release: 2.6
  summary: "`output_size` may be a list, and its ints are held to the rules of operators."
  binder: operator
  init: "(output_size: int | tuple[int | None] | list[int | None], return_indices: bool = False)"
example: nn.AdaptiveMaxPool2d((1, 3))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
