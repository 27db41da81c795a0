api: ops.Conv2D
about: The correlation of images with a bank of filters.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (out_channel: int, kernel_size: int | tuple[int], mode: int = 1, pad_mode: str = 'valid', pad: int | tuple[int] = 0,
  stride: int | tuple[int] = 1, dilation: int | tuple[int] = 1, group: int = 1, data_format: str = 'NCHW')
signature: "(x: tensor, weight: tensor, /)"
op: convolve
with:
  spatial: 2
  out_channels: out_channel
  groups: group
  padding: pad
  paddings: edge
  letters: lower_case
  tuples: or_full
promote: same
dtypes: float16 + float32
example: ops.Conv2D(1, (1, 2))(Tensor([[[[1, 2, 4, 3]]]], ms.float32), Tensor([[[[1, 10]]]], ms.float32))
