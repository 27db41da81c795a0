api: ops.Conv3D
about: The correlation of volumes with a bank of filters.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (out_channel: int, kernel_size: int | tuple[int], mode: int = 1, pad_mode: str = 'valid', pad: int | tuple[int] = 0,
  stride: int | tuple[int] = 1, dilation: int | tuple[int] = 1, group: int = 1, data_format: str = 'NCDHW')
signature: "(x: tensor, weight: tensor, /)"
op: convolve
with: {margins: below_span, spatial: 3, out_channels: out_channel, groups: group, padding: pad, paddings: edge}
promote: same
dtypes: float16 + float32
changes:
# Tried: `CheckPadList`, which refuses it on 2.0.0, is at every tag, though the 2.5 nightly does not reach it.
- {release: 2.5, after: 2.0, summary: The padding may be as wide as the dilated kernel or wider., with: {margins: any}}
example: ops.Conv3D(1, (1, 1, 2))(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32), Tensor([[[[[1, 10]]]]], ms.float32))
