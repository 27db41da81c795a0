api: ops.avg_pool2d
about: The mean of each window of images.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (input_x: tensor, kernel_size: int | tuple[int] = 1, stride: int | tuple[int] = 1, padding: int | tuple[int] = 0,
  ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: int = 0)
op: average_pool
with: {spatial: 2, paddings: edge}
dtypes: floats - bfloat16
example: ops.avg_pool2d(Tensor([[[[1, 2, 4, 3]]]], ms.float32), (1, 2), 2)
