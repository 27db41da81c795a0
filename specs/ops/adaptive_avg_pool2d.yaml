api: ops.adaptive_avg_pool2d
about: The means of regions that divide images into a given size.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, output_size: int | tuple[int | None])"
op: adaptive_average_pool
with: {spatial: 2, batch: optional}
dtypes: floats - bfloat16
example: ops.adaptive_avg_pool2d(Tensor([[[[1, 2, 4, 3]]]], ms.float32), (1, 3))
