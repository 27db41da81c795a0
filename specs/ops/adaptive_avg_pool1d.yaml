api: ops.adaptive_avg_pool1d
about: The means of regions that divide sequences into a given size.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, output_size: int)"
op: adaptive_average_pool
with: {spatial: 1, lengths: dividing}
dtypes: float16 + float32
example: ops.adaptive_avg_pool1d(Tensor([[[1, 2, 4, 3]]], ms.float32), 2)
