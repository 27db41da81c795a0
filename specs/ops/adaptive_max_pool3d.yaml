api: ops.adaptive_max_pool3d
about: The greatest elements of regions that divide volumes into a given size.
accuracy: equal
gradient: true
signature: "(input: tensor, output_size: int | tuple[int | np.int] | list[int | np.int], return_indices: bool = False)"
op: adaptive_max_pool
with: {spatial: 3, batch: optional, lengths: numbers, index_dtype: ms.int32}
dtypes: real - bfloat16
refuses:
- {when: {args: {output_size: {is: int}}}, fault: value, why: it needs three lengths}
changes:
- {release: 2.3, summary: One int may give all three lengths., source: function/nn_func.py, refuses: []}
example: ops.adaptive_max_pool3d(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32), (1, 1, 3))
