api: ops.repeat_elements
about: The tensor with each slice along an axis repeated in its place.
gradient: true
signature: "(x: tensor, rep: int, axis: int = 0)"
op: repeat_elements
dtypes: all - bool
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- {release: 2.8, summary: The count can be a NumPy int., signature: "(x: tensor, rep: int | np.int, axis: int = 0)"}
example: ops.repeat_elements(Tensor([[1, 2, 3], [4, 5, 6]]), 2, 1)
