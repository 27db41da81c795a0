api: ops.conv2d
about: The correlation of images with a bank of filters, plus a bias.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (input: tensor, weight: tensor, bias: tensor = None, stride: int | tuple[int] = 1, pad_mode: str = 'valid',
  padding: ints = 0, dilation: int | tuple[int] = 1, groups: int = 1)
op: convolve
with: {spatial: 2, letters: lower_case}
promote: same
dtypes: float16 + float32
example: ops.conv2d(Tensor([[[[1, 2, 4, 3]]]], ms.float32), Tensor([[[[1, 10]]]], ms.float32))
