api: ops.AdaptiveMaxPool2D
about: The greatest elements of regions that divide images into a given size, and their positions.
form: class
gradient: true
like: ops.adaptive_max_pool2d
init: "(output_size: int | tuple[int | np.int | None])"
signature: "(input: tensor, /)"
with: {return_indices: True}
no_kernel: none
changes:
- release: 2.6
  summary: "`output_size` is a tuple or a list of ints, and no longer one int or with `None`."
  binder: operator
  init: "(output_size: tuple[int] | list[int])"
examples:
- ops.AdaptiveMaxPool2D((1, 3))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
- ops.AdaptiveMaxPool2D(1)(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
