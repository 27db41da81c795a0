api: ops.adaptive_avg_pool3d
about: The means of regions that divide volumes into a given size.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, output_size: int | tuple[int | None])"
op: adaptive_average_pool
with: {spatial: 3, batch: optional}
dtypes: floats + signed + uint8 - bfloat16
example: ops.adaptive_avg_pool3d(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32), (1, 1, 3))
