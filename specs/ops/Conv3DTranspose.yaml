api: ops.Conv3DTranspose
about: The transpose of a convolution of volumes.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (in_channel: int, out_channel: int, kernel_size: int | tuple[int], mode: int = 1, pad_mode: str = 'valid',
  pad: int | tuple[int] = 0, stride: int | tuple[int] = 1, dilation: int | tuple[int] = 1, group: int = 1,
  output_padding: int | tuple[int] = 0, data_format: str = 'NCDHW')
signature: "(dout: tensor, weight: tensor, /)"
op: convolve_transposed
with: {spatial: 3, in_channels: in_channel, out_channels: out_channel, groups: group, padding: pad, paddings: edge}
promote: same
dtypes: float16 + float32
refuses:
- {when: {args: {groups: {differs: 1}}}, fault: value, why: there is just one group, early: true}
changes:
- {release: 2.1, summary: It takes several groups., source: ops/operations/nn_ops.py, refuses: []}
example: ops.Conv3DTranspose(1, 1, (1, 1, 2))(Tensor([[[[[1, 2]]]]], ms.float32), Tensor([[[[[1, 10]]]]], ms.float32))
