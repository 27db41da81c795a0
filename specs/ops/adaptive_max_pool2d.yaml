api: ops.adaptive_max_pool2d
about: The greatest elements of regions that divide images into a given size.
accuracy: equal
gradient: true
signature: "(input: tensor, output_size: int | tuple[int | np.int | None], return_indices: bool = False)"
op: adaptive_max_pool
with: {spatial: 2, batch: optional}
dtypes: floats - bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {args: {output_size: {is: np.int}}}, fault: binding, why: one length for both axes is a Python int}
changes:
- release: 2.6
  summary: "`output_size` may be a list, and its ints are held to the rules of operators."
  binder: operator
  signature: "(input: tensor, output_size: int | tuple[int | None] | list[int | None], return_indices: bool = False)"
example: ops.adaptive_max_pool2d(Tensor([[[[1, 2, 4, 3]]]], ms.float32), (1, 3))
