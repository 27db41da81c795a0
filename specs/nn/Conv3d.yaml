api: nn.Conv3d
about: A layer that convolves volumes with its weight.
form: class
accuracy: 4 ulp + sum
gradient: true
init: >-
  (in_channels: int, out_channels: int, kernel_size: int | tuple[int], stride: int | tuple[int] = 1,
  pad_mode: str = 'same', padding: int | tuple[int] = 0, dilation: int | tuple[int] = 1, group: int = 1,
  has_bias: bool = False, weight_init: any = 'normal', bias_init: any = 'zeros', data_format: str = 'NCDHW')
parameters:
  weight: {shape: [channels, kernel], dtype: dtype, init: weight_init, fan: fan_in}
  bias: {shape: [out_channels], dtype: dtype, when: has_bias, init: bias_init, fan: fan_in}
attributes: {kernel_size: kernel, stride: strides, dilation: dilations}
rereads: [has_bias]
signature: "(x: tensor)"
op: convolve
with: {margins: below_span, spatial: 3, groups: group, paddings: edge}
promote: same
dtypes: float16 + float32
changes:
- release: 2.1
  summary: "By default the weight and the bias start out uniform within ±1/√fan-in, where they were normal and zero."
  source: v2.1.0 mindspore/python/mindspore/nn/layer/conv.py
  init: >-
    (in_channels: int, out_channels: int, kernel_size: int | tuple[int], stride: int | tuple[int] = 1,
    pad_mode: str = 'same', padding: int | tuple[int] = 0, dilation: int | tuple[int] = 1, group: int = 1,
    has_bias: bool = False, weight_init: any = None, bias_init: any = None, data_format: str = 'NCDHW')
- release: 2.2
  summary: "`dtype` gives the dtype of the parameters."
  source: v2.2.0 mindspore/python/mindspore/nn/layer/conv.py
  init: >-
    (in_channels: int, out_channels: int, kernel_size: int | tuple[int], stride: int | tuple[int] = 1,
    pad_mode: str = 'same', padding: int | tuple[int] = 0, dilation: int | tuple[int] = 1, group: int = 1,
    has_bias: bool = False, weight_init: any = None, bias_init: any = None, data_format: str = 'NCDHW',
    dtype: dtype = ms.float32)
# Tried: `CheckPadList`, which refuses it on 2.0.0, is at every tag, though the 2.5 nightly does not reach it.
- {release: 2.5, after: 2.0, summary: The padding may be as wide as the dilated kernel or wider., with: {margins: any}}
examples:
- nn.Conv3d(1, 1, 2, weight_init=Tensor(np.ones((1, 1, 2, 2, 2)), ms.float32))(Tensor([[[[[1, 2, 4, 3]]]]], ms.float32))
- >-
  layer = nn.Conv3d(1, 1, 1, has_bias=True, weight_init=2, bias_init=None); layer.bias.set_data(Tensor([0.5]));
  layer(Tensor([[[[[1.0, 2.0]]]]]))
- nn.Conv3d(1, 1, 1, weight_init='ones', dtype=ms.float16)(Tensor([[[[[1, 2]]]]], ms.float16))
