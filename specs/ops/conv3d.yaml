api: ops.conv3d
about: The correlation of volumes with a bank of filters, plus a bias.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (input: tensor, weight: tensor, bias: tensor = None, stride: int | tuple[int] = 1, pad_mode: str = 'valid',
  padding: ints = 0, dilation: int | tuple[int] = 1, groups: int = 1)
op: convolve
with: {margins: below_span, spatial: 3}
promote: same
dtypes: float16 + float32
changes:
# Tried: `CheckPadList`, which refuses it on 2.0.0, is at every tag, though the 2.5 nightly does not reach it.
- {release: 2.5, after: 2.0, summary: The padding may be as wide as the dilated kernel or wider., with: {margins: any}}
example: ops.conv3d(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32), Tensor([[[[[1, 10]]]]], ms.float32))
