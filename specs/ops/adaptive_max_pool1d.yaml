api: ops.adaptive_max_pool1d
about: The greatest elements of regions that divide sequences into a given size.
accuracy: equal
gradient: true
signature: "(input: tensor, output_size: int)"
op: adaptive_max_pool
with: {spatial: 1, lengths: dividing}
dtypes: float16 + float32
example: ops.adaptive_max_pool1d(Tensor([[[1, 2, 4, 3]]], ms.float32), 2)
