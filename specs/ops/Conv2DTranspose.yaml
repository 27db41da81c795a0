api: ops.Conv2DTranspose
about: The transpose of a convolution of images, to a given shape.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (out_channel: int, kernel_size: int | tuple[int], pad_mode: str = 'valid', pad: int | tuple[int] = 0,
  pad_list: any = None, mode: int = 1, stride: int | tuple[int] = 1, dilation: int | tuple[int] = 1, group: int = 1,
  data_format: str = 'NCHW')
signature: "(dout: tensor, weight: tensor, input_size: tuple[int | np.int] | list[int | np.int] | tensor, /)"
op: convolve_transposed
with:
  in_channels: out_channel
  groups: group
  padding: pad
  shape: input_size
  paddings: edge
  letters: lower_case
  tuples: or_full
ignore: [pad_list]
promote: same
dtypes: float16 + float32
example: >-
  ops.Conv2DTranspose(1, (1, 2))(Tensor([[[[1, 2]]]], ms.float32), Tensor([[[[1, 10]]]], ms.float32), (1, 1, 1, 3))
